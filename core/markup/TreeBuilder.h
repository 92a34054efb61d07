#pragma once

#include <QtGlobal>

#include <libxml/tree.h>
#include <memory_resource>
#include <string>
#include <string_view>

namespace jobwheel {

/// Owns an HTML document of libxml2's, whose nodes lie on memory that is freed all at once: libxml2 would allocate
/// and free each node, name and text singly. So nothing else may change the tree. Nodes are added in the page's order.
class TreeBuilder
{
public:
    TreeBuilder();
    ~TreeBuilder();
    Q_DISABLE_COPY_MOVE(TreeBuilder)

    /// The parent of the root element.
    [[nodiscard]] xmlNode* top() const { return reinterpret_cast<xmlNode*>(m_document); }

    xmlNode* addElement(xmlNode* parent, std::string_view name);
    /// To the element that was added last.
    void addAttribute(xmlNode* element, std::string_view name, std::string_view value);
    /// Texts in a row become one.
    void addText(xmlNode* parent, std::string_view text);
    void addComment(xmlNode* parent, std::string_view text);
    xmlDoc* finish();

private:
    xmlChar* copyOf(std::string_view text);
    xmlNode* addNode(xmlNode* parent, xmlElementType type, const xmlChar* name, xmlChar* content);
    void endText();

    std::pmr::monotonic_buffer_resource m_memory{16'384};
    xmlDoc* m_document;
    xmlAttr* m_lastAttribute = nullptr;
    xmlNode* m_textParent = nullptr;
    std::string m_text;
};

} // namespace jobwheel

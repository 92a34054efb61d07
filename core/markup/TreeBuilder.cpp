#include "markup/TreeBuilder.h"

#include <libxml/HTMLtree.h>
#include <libxml/parserInternals.h>
#include <libxml/xpath.h>

namespace jobwheel {

TreeBuilder::TreeBuilder() : m_document(htmlNewDocNoDtD(nullptr, nullptr))
{
    Q_CHECK_PTR(m_document);
}

TreeBuilder::~TreeBuilder()
{
    m_document->children = m_document->last = nullptr;
    xmlFreeDoc(m_document);
}

xmlChar* TreeBuilder::copyOf(std::string_view text)
{
    auto* copy = static_cast<char*>(m_memory.allocate(text.size() + 1, 1));
    copy[text.copy(copy, text.size())] = '\0';
    return reinterpret_cast<xmlChar*>(copy);
}

xmlNode* TreeBuilder::addNode(xmlNode* parent, xmlElementType type, const xmlChar* name, xmlChar* content)
{
    auto* node = new (m_memory.allocate(sizeof(xmlNode), alignof(xmlNode)))
        xmlNode{.type = type, .name = name, .parent = parent, .prev = parent->last, .doc = m_document};
    node->content = content;
    (parent->last != nullptr ? parent->last->next : parent->children) = node;
    return parent->last = node;
}

xmlNode* TreeBuilder::addElement(xmlNode* parent, std::string_view name)
{
    endText();
    m_lastAttribute = nullptr;
    return addNode(parent, XML_ELEMENT_NODE, copyOf(name), nullptr);
}

void TreeBuilder::addAttribute(xmlNode* element, std::string_view name, std::string_view value)
{
    auto* attribute = new (m_memory.allocate(sizeof(xmlAttr), alignof(xmlAttr))) xmlAttr{.type = XML_ATTRIBUTE_NODE,
                                                                                         .name = copyOf(name),
                                                                                         .parent = element,
                                                                                         .prev = m_lastAttribute,
                                                                                         .doc = m_document};
    (m_lastAttribute != nullptr ? m_lastAttribute->next : element->properties) = attribute;
    m_lastAttribute = attribute;
    auto* text = new (m_memory.allocate(sizeof(xmlNode), alignof(xmlNode)))
        xmlNode{.type = XML_TEXT_NODE,
                .name = xmlStringText,
                .parent = reinterpret_cast<xmlNode*>(attribute),
                .doc = m_document};
    text->content = copyOf(value);
    attribute->children = attribute->last = text;
    // For XPath's id().
    if ((name == "id" || name == "name") && xmlIsID(m_document, element, attribute) == 1)
        xmlAddID(nullptr, m_document, text->content, attribute);
}

void TreeBuilder::addText(xmlNode* parent, std::string_view text)
{
    if (parent != m_textParent)
        endText();
    m_textParent = parent;
    m_text += text;
}

void TreeBuilder::addComment(xmlNode* parent, std::string_view text)
{
    endText();
    addNode(parent, XML_COMMENT_NODE, xmlStringComment, copyOf(text));
}

void TreeBuilder::endText()
{
    if (m_textParent != nullptr)
        addNode(std::exchange(m_textParent, nullptr), XML_TEXT_NODE, xmlStringText, copyOf(m_text));
    m_text.clear();
}

xmlDoc* TreeBuilder::finish()
{
    endText();
    m_text.shrink_to_fit();
    xmlXPathOrderDocElems(m_document);
    return m_document;
}

} // namespace jobwheel

#include "markup/Element.h"

#include <cstring>
#include <libxml/HTMLparser.h>
#include <libxml/tree.h>

namespace jobwheel {
namespace {

xmlNode* elementNode(void* node)
{
    auto* typed = static_cast<xmlNode*>(node);
    return typed != nullptr && typed->type == XML_ELEMENT_NODE ? typed : nullptr;
}

const char* charactersOf(const xmlChar* text)
{
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool isInHtml(const xmlNode* node)
{
    return node->doc != nullptr && node->doc->type == XML_HTML_DOCUMENT_NODE;
}

bool isCharacterData(const xmlNode* node)
{
    return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

bool isShownElement(const xmlNode* node)
{
    const std::string_view name = charactersOf(node->name);
    return node->type == XML_ELEMENT_NODE && name != "script" && name != "style";
}

void appendText(QByteArray& out, const xmlNode* parent)
{
    for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
        if (isCharacterData(node)) {
            out += charactersOf(node->content);
        } else if (isShownElement(node)) {
            const htmlElemDesc* tag = isInHtml(node) ? htmlTagLookup(node->name) : nullptr;
            const char* gap = tag != nullptr && tag->isinline != 0 && tag->empty == 0 ? "" : " ";
            out += gap;
            appendText(out, node);
            out += gap;
        }
    }
}

void appendMarkup(QByteArray& out, const xmlNode* parent)
{
    for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
        if (node->type == XML_CDATA_SECTION_NODE) {
            out += charactersOf(node->content);
        } else if (node->type == XML_TEXT_NODE) {
            out +=
                QByteArray(charactersOf(node->content)).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        } else if (isShownElement(node)) {
            const htmlElemDesc* tag = htmlTagLookup(node->name);
            out.append('<').append(charactersOf(node->name)).append('>');
            appendMarkup(out, node);
            if (tag == nullptr || tag->empty == 0)
                out.append("</").append(charactersOf(node->name)).append('>');
        }
    }
}

const xmlNode* attributeNode(void* node, const char* name)
{
    const xmlNode* element = elementNode(node);
    for (const xmlAttr* attribute = element != nullptr ? element->properties : nullptr; attribute != nullptr;
         attribute = attribute->next) {
        if (*name == *charactersOf(attribute->name) && std::strcmp(name, charactersOf(attribute->name)) == 0)
            return reinterpret_cast<const xmlNode*>(attribute);
    }
    return nullptr;
}

QString textWithin(const xmlNode* node)
{
    if (node == nullptr || node->type == XML_NAMESPACE_DECL)
        return {};
    if (node->children != nullptr && node->children == node->last && isCharacterData(node->children))
        node = node->children;
    if (isCharacterData(node))
        return QString::fromUtf8(charactersOf(node->content)).trimmed();
    QByteArray out;
    appendText(out, node);
    return QString::fromUtf8(out).trimmed();
}

} // namespace

std::string_view Element::name() const
{
    // A prefix that the document forgot to declare stays part of the name.
    const char* const whole = elementNode(m_node) != nullptr ? charactersOf(elementNode(m_node)->name) : "";
    const char* start = whole;
    const char* end = whole;
    for (; *end != '\0'; ++end)
        start = *end == ':' && start == whole ? end + 1 : start;
    return {start, end};
}

bool Element::hasPrefix() const
{
    const xmlNode* node = elementNode(m_node);
    return node != nullptr &&
           ((node->ns != nullptr && node->ns->prefix != nullptr) || name() != charactersOf(node->name));
}

bool Element::hasAttribute(const char* name) const
{
    return attributeNode(m_node, name) != nullptr;
}

QString Element::attribute(const char* name) const
{
    return textWithin(attributeNode(m_node, name));
}

Element Element::operator[](std::string_view name) const
{
    Element prefixed;
    for (Element child = firstChild(); child.exists(); child = child.nextSibling()) {
        if (child.name() != name)
            continue;
        if (!child.hasPrefix())
            return child;
        if (!prefixed.exists())
            prefixed = child;
    }
    return prefixed;
}

std::vector<Element> Element::children(std::string_view name) const
{
    std::vector<Element> found;
    for (Element child = firstChild(); child.exists(); child = child.nextSibling()) {
        if (name.empty() || child.name() == name)
            found.push_back(child);
    }
    return found;
}

Element Element::firstChild() const
{
    return Element(xmlFirstElementChild(elementNode(m_node)));
}

Element Element::nextSibling() const
{
    return Element(xmlNextElementSibling(elementNode(m_node)));
}

Element Element::parent() const
{
    return Element(elementNode(m_node) != nullptr ? elementNode(elementNode(m_node)->parent) : nullptr);
}

std::size_t Element::number() const
{
    // Where xmlXPathOrderDocElems() puts it.
    const xmlNode* node = elementNode(m_node);
    return node != nullptr ? static_cast<std::size_t>(-reinterpret_cast<std::ptrdiff_t>(node->content)) : 0;
}

QString Element::text() const
{
    return textWithin(static_cast<const xmlNode*>(m_node));
}

QString Element::markup() const
{
    xmlNode* node = elementNode(m_node);
    if (node == nullptr || (!isInHtml(node) && xmlFirstElementChild(node) == nullptr))
        return text();
    QByteArray out;
    appendMarkup(out, node);
    return QString::fromUtf8(out).trimmed();
}

} // namespace jobwheel

#include "markup/Selector.h"

#include "markup/CssToXPath.h"
#include "markup/MarkupDocument.h"

#include <QRegularExpression>

#include <libxml/xpath.h>

namespace jobwheel {
namespace {

constexpr unsigned long mostXPathSteps = 50'000'000;
constexpr qsizetype longestSelector = 2000;

using XPathValue = std::unique_ptr<xmlXPathObject, decltype(&xmlXPathFreeObject)>;

/// Compiles each time, because libxml2 writes to a compiled expression as it runs it.
XPathValue evaluateXPath(const QByteArray& xpath, Element element)
{
    auto* node = static_cast<xmlNode*>(element.node());
    const std::unique_ptr<xmlXPathContext, decltype(&xmlXPathFreeContext)> context(xmlXPathNewContext(node->doc),
                                                                                   xmlXPathFreeContext);
    context->node = node;
    context->opLimit = mostXPathSteps;
    context->error = [](void* /*data*/, auto* /*error*/) {};
    return {xmlXPathEval(reinterpret_cast<const xmlChar*>(xpath.constData()), context.get()), xmlXPathFreeObject};
}

std::vector<Element> nodesIn(const xmlXPathObject& value)
{
    std::vector<Element> nodes;
    for (int index = 0; value.nodesetval != nullptr && index < value.nodesetval->nodeNr; ++index) {
        // Namespace nodes die with the value.
        if (xmlNode* node = value.nodesetval->nodeTab[index]; node->type != XML_NAMESPACE_DECL)
            nodes.emplace_back(node);
    }
    return nodes;
}

} // namespace

Result<Selector> Selector::parse(const QString& text)
{
    static const QRegularExpression xpathStart(R"(^(?:xpath:|(?=/|\./|\.\.|\.$|\(|@)))");
    if (text.size() > longestSelector)
        return fail(ErrorKind::InvalidInput, QString("is longer than %1 characters").arg(longestSelector));
    const QString trimmed = text.trimmed();
    const auto start = xpathStart.match(trimmed);
    const Result<QString> xpath = start.hasMatch() ? trimmed.mid(start.capturedEnd()) : cssToXPath(trimmed);
    if (!xpath)
        return fail(xpath.error());
    Selector selector;
    selector.m_xpath = xpath->toUtf8();
    if (start.hasMatch() && !evaluateXPath(selector.m_xpath, MarkupDocument::parseXml("<a/>")->root()))
        return fail(ErrorKind::InvalidInput, "is not a valid XPath 1.0 expression");
    return selector;
}

Result<std::vector<Element>> Selector::select(Element context) const
{
    if (!context.exists())
        return std::vector<Element>();
    const XPathValue value = evaluateXPath(m_xpath, context);
    if (!value)
        return fail(ErrorKind::TooLarge, "A selector takes too many steps on this page, or calls an unknown function");
    return nodesIn(*value);
}

QStringList Selector::values(Element context, Content content, const QByteArray& attribute) const
{
    const XPathValue value = context.exists() ? evaluateXPath(m_xpath, context) : XPathValue(nullptr, nullptr);
    if (!value)
        return {};
    if (value->type != XPATH_NODESET) {
        const std::unique_ptr<xmlChar, xmlFreeFunc> text(xmlXPathCastToString(value.get()), xmlFree);
        return {QString::fromUtf8(reinterpret_cast<const char*>(text.get()))};
    }
    QStringList found;
    for (const Element& element : nodesIn(*value)) {
        if (!attribute.isEmpty())
            found << element.attribute(attribute.constData());
        else
            found << (content == Content::Markup ? element.markup() : element.text());
    }
    return found;
}

std::vector<Element> selectAll(Element context, const char* selector)
{
    return Selector::parse(QString::fromLatin1(selector))->select(context).value_or(std::vector<Element>());
}

} // namespace jobwheel

#include "markup/MarkupDocument.h"

#include "markup/Charset.h"
#include "markup/XmlRepair.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>
#include <libxml/parser.h>

namespace jobwheel {
namespace {

constexpr qsizetype largestHtml = 10'000'000;

using ParserContext = std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)>;

struct XmlTrouble {
    bool declaresEntities = false;
    bool tooDeep = false;
    QString firstError;
};

void ignoreLibxmlMessage(void* /*context*/, const char* /*format*/, ...) {}

void startLibxml()
{
    static const bool started = (xmlInitParser(), true);
    Q_UNUSED(started)
    // The handler is per thread; the default one writes to stderr.
    xmlSetGenericErrorFunc(nullptr, ignoreLibxmlMessage);
}

std::shared_ptr<void> ownedTree(xmlDoc* tree)
{
    return tree == nullptr ? nullptr : std::shared_ptr<xmlDoc>(tree, xmlFreeDoc);
}

XmlTrouble& troubleOf(void* context)
{
    return *static_cast<XmlTrouble*>(static_cast<xmlParserCtxt*>(context)->_private);
}

std::shared_ptr<void> parseStrictXml(const QByteArray& utf8, XmlTrouble& trouble)
{
    const ParserContext context(xmlNewParserCtxt(), xmlFreeParserCtxt);
    context->_private = &trouble;
    context->sax->entityDecl = [](void* parser, auto... /*declaration*/) {
        troubleOf(parser).declaresEntities = true;
        xmlStopParser(static_cast<xmlParserCtxt*>(parser));
    };
    context->sax->serror = [](void* parser, auto* error) {
        if (error->level != XML_ERR_FATAL)
            return;
        XmlTrouble& seen = troubleOf(parser);
        const QString message = QString::fromUtf8(error->message).simplified();
        seen.tooDeep = seen.tooDeep || message.startsWith(u"Excessive depth");
        if (seen.firstError.isEmpty())
            seen.firstError = QString("line %1: %2").arg(error->line).arg(message.left(120));
    };
    // UTF-8 is the default, and naming it would make libxml2 refuse more than 10 MB.
    auto tree = ownedTree(xmlCtxtReadMemory(context.get(), utf8.constData(), static_cast<int>(utf8.size()), nullptr,
                                            nullptr, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_COMPACT));
    return trouble.declaresEntities ? nullptr : tree;
}

tl::unexpected<Error> nestedTooDeep()
{
    return fail(ErrorKind::TooLarge,
                QString("The markup is nested more than %1 levels deep").arg(MarkupDocument::deepestNesting));
}

Result<QByteArray> markupAsUtf8(const QByteArray& body, const QByteArray& contentType)
{
    startLibxml();
    QByteArray utf8 = decodeToUtf8(body, contentType);
    if (utf8.size() > MarkupDocument::mostTags && utf8.count('<') > MarkupDocument::mostTags)
        return fail(ErrorKind::TooLarge, QString("The markup has more than %1 tags").arg(MarkupDocument::mostTags));
    // libxml2 takes a zero byte for the end.
    if (utf8.contains('\0'))
        utf8.replace('\0', ' ');
    return utf8;
}

} // namespace

Result<MarkupDocument> MarkupDocument::parseXml(const QByteArray& body, const QByteArray& contentType,
                                                CutShort cutShort)
{
    const auto utf8 = markupAsUtf8(body, contentType);
    if (!utf8)
        return fail(utf8.error());
    if (!utf8->contains('<'))
        return fail(ErrorKind::LayoutChanged, "It is not XML");

    MarkupDocument document;
    XmlTrouble trouble;
    const QByteArray text = utf8->mid(utf8->indexOf('<'));
    document.m_tree = parseStrictXml(text, trouble);
    if (!document.m_tree && !trouble.declaresEntities && !trouble.tooDeep) {
        const RepairedXml repaired = repairedXml(text);
        document.m_damaged = repaired.restructured;
        const bool salvage = cutShort == CutShort::Salvage && !repaired.salvage.isEmpty();
        document.m_tree = parseStrictXml(salvage ? repaired.salvage : repaired.text, trouble);
    }
    if (trouble.declaresEntities)
        return fail(ErrorKind::TooLarge, "The XML declares entities of its own, and those are never expanded");
    if (trouble.tooDeep)
        return nestedTooDeep();
    if (!document.m_tree)
        return fail(ErrorKind::LayoutChanged,
                    QString("The XML is malformed or cut short (%1)").arg(trouble.firstError));
    return document;
}

Result<MarkupDocument> MarkupDocument::parseHtml(const QByteArray& body, const QByteArray& contentType)
{
    const auto utf8 = markupAsUtf8(body, contentType);
    if (!utf8)
        return fail(utf8.error());
    if (utf8->size() > largestHtml)
        return fail(ErrorKind::TooLarge, "The HTML page is larger than 10 MB");
    const ParserContext context(htmlNewParserCtxt(), htmlFreeParserCtxt);
    MarkupDocument document;
    document.m_tree =
        ownedTree(htmlCtxtReadMemory(context.get(), utf8->constData(), static_cast<int>(utf8->size()), nullptr, "UTF-8",
                                     HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                         HTML_PARSE_IGNORE_ENC | HTML_PARSE_COMPACT));
    // libxml2 gives up at its limits and returns the part that it has read, which would pass for the whole page.

    if (context->disableSAX != 0)
        return nestedTooDeep();
    return document;
}

Element MarkupDocument::root() const
{
    return Element(m_tree ? xmlDocGetRootElement(static_cast<xmlDoc*>(m_tree.get())) : nullptr);
}

Element MarkupDocument::top() const
{
    return Element(m_tree.get());
}

QString rootElementName(const QByteArray& body)
{
    static const QRegularExpression firstTag(R"(<!--.*?(?:-->|\z)(*SKIP)(*FAIL)|<(?:[\w.-]+:)?([A-Za-z][\w.-]*))",
                                             QRegularExpression::DotMatchesEverythingOption);
    return firstTag.match(decodeText(body.left(8192))).captured(1).toLower();
}

} // namespace jobwheel

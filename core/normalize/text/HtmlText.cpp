#include "normalize/text/HtmlText.h"

#include "base/Text.h"
#include "markup/MarkupDocument.h"
#include "normalize/text/CleanText.h"
#include "normalize/text/Entities.h"

#include <QRegularExpression>

namespace jobwheel {

namespace {

/// Real markup that quotes a tag or two has more brackets than escaped ones.
bool isEscapedMarkup(QStringView html)
{
    std::optional<qsizetype> brackets;
    qsizetype escaped = 0;
    bool hasTag = false;
    for (qsizetype at = html.indexOf(u'&'); at >= 0; at = html.indexOf(u'&', at + 1)) {
        const Entity entity = entityAt(html, at, Escaping::Repeated);
        if (entity.character != U'<')
            continue;
        ++escaped;
        brackets = brackets ? *brackets : html.count(u'<');
        const QStringView rest = html.sliced(at + entity.length);
        hasTag =
            hasTag || rest.startsWith(u'/') || rest.startsWith(u"br", Qt::CaseInsensitive) || rest.startsWith(u"p&");
        if (hasTag && escaped >= *brackets)
            return true;
    }
    return false;
}

/// Whether each `<` opens a tag of the plainest kind, which is far quicker to see than by a pattern.
bool hasOnlyTags(QStringView html)
{
    const auto isLetter = [](char16_t unit) { return (unit | 0x20) >= u'a' && (unit | 0x20) <= u'z'; };
    for (qsizetype at = html.indexOf(u'<'); at >= 0; at = html.indexOf(u'<', at)) {
        const auto next = [&] { return at < html.size() ? html[at].unicode() : u'\0'; };
        ++at;
        at += next() == u'/' ? 1 : 0;
        if (!isLetter(next()))
            return false;
        while (isLetter(next()) || (next() >= u'0' && next() <= u'9'))
            ++at;
        if (next() != u'>' && next() != u' ' && next() != u'/')
            return false;
    }
    return true;
}

/// A field may be HTML, escaped HTML, or plain text with a few tags or none. This is HTML that shows the same.
QString asHtml(QString field)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression blockTag(
        R"(</?(p|br|div|li|[uod]l|h[1-6r]|t[rdh]|table|body|section|article|blockquote|pre|center)[\s/>])", anyCase);
    static const QRegularExpression noTag(R"(<(?![!?]|/?[a-z][a-z\d:-]*+[\s/>]))", anyCase);
    static const QRegularExpression noInlineTag(
        R"(<(?![!?]|/?([abisu]|abbr|big|code|em|font|head|iframe|img|link|mark|meta|o:p|script|small|span|strong|style|su[bp]|svg|time|title|wbr)[\s/>]))",
        anyCase);
    for (int round = 0; round < 3 && isEscapedMarkup(field); ++round)
        field = decodeEntities(field, Escaping::Once);
    if (holdsRare(field, u"]]>"))
        field.remove("<![CDATA[").remove("]]>");
    // A match first checks all of its subject, and the first tag mostly tells.
    if (capped(field, 200).contains(blockTag) || field.contains(blockTag))
        return hasOnlyTags(field) ? field : field.replace(noTag, "&lt;");
    // Without block tags, the text's own line breaks are its layout, and "List<String>" is text.
    static const QRegularExpression noEntity(R"(&(?!#|\w++;))");
    return "<pre>" + field.replace(noInlineTag, "&lt;").replace(noEntity, "&amp;");
}

} // namespace

Blocks blocksOfField(const QString& field)
{
    static const QRegularExpression tag("<[^<>]*+>");
    auto document = MarkupDocument::parseHtml(asHtml(field).toUtf8());
    // Over a limit, the words are worth more than their layout.
    if (!document)
        document = MarkupDocument::parseHtml(QString(field).replace(tag, " ").replace(u'<', "&lt;").toUtf8());
    Blocks blocks = document ? blocksOf(document->root()) : Blocks();
    for (Block& block : blocks) {
        block.element = {};
        for (TextRun& run : block.runs)
            run.element = {};
    }
    return blocks;
}

bool isPlainText(const QString& field)
{
    return !field.contains(u'<') && !isEscapedMarkup(field);
}

QString htmlToText(const QString& html)
{
    const QString text = isPlainText(html) ? QString(html).replace("\r\n", "\n") : textOf(blocksOfField(html));
    return cleanParagraphs(decodeEntities(text, Escaping::Repeated));
}

QString plainLine(const QString& field, qsizetype length)
{
    const QString start = field.left(10 * length);
    const bool markup =
        (start.contains(u'<') || start.contains(u'&')) &&
        std::ranges::any_of(std::initializer_list<QStringView>{u"</", u"<br", u"<b>", u"<p>", u"<strong>", u"<span",
                                                               u"&lt;/", u"&lt;br"},
                            [&](QStringView tag) { return start.contains(tag, Qt::CaseInsensitive); });
    return capped(cleanLine(markup ? htmlToText(start) : start), length);
}

} // namespace jobwheel

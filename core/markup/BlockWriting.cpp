#include "base/Text.h"
#include "markup/Block.h"

#include <QStringBuilder>
#include <QVarLengthArray>

namespace jobwheel {
namespace {

/// Most texts need no escapes, and Qt's function is slow to find that out.
void appendEscaped(QString& html, QStringView text)
{
    const auto isSpecial = [](char16_t unit) {
        return (unit == u'&') | (unit == u'<') | (unit == u'>') | (unit == u'"');
    };
    if (anyUnit(text.utf16(), text.size(), isSpecial))
        html += text.toString().toHtmlEscaped();
    else
        html += text;
}

QString safeLink(const QString& link, const QUrl& base)
{
    if (link.isEmpty() || link.startsWith(u'#'))
        return {};
    const QUrl url = base.resolved(QUrl(link));
    return isWebUrl(url) || url.scheme() == u"mailto" ? url.toString(QUrl::FullyEncoded).toHtmlEscaped() : QString();
}

void appendStyled(QString& html, const Block& block, const QUrl& base)
{
    if (block.runs.isEmpty())
        appendEscaped(html, block.text);
    const auto appendIf = [&](bool wanted, QStringView markup) {
        if (wanted)
            html += markup;
    };
    const auto styleOf = [](const TextRun& one) { return std::tie(one.link, one.strong, one.emphasis); };
    for (qsizetype index = 0; index < block.runs.size();) {
        const TextRun& run = block.runs[index];
        while (++index < block.runs.size() && styleOf(block.runs[index]) == styleOf(run)) {
        }
        const QStringView text = QStringView(block.text).sliced(run.begin, block.runs[index - 1].end - run.begin);
        const QString link = safeLink(run.link, base);
        if (!link.isEmpty())
            html += u"<a href=\"" % link % u"\">";
        appendIf(run.strong, u"<strong>");
        appendIf(run.emphasis, u"<em>");
        appendEscaped(html, text.trimmed());
        appendIf(run.emphasis, u"</em>");
        appendIf(run.strong, u"</strong>");
        appendIf(!link.isEmpty(), u"</a>");
        appendIf(text.endsWith(u' '), u" ");
    }
}

using TagNames = QVarLengthArray<QStringView, 12>;

/// The elements around a block's text, outermost first.
TagNames tagsAround(const Block& block, const TagNames& open)
{
    constexpr std::array<QStringView, 6> headings{u"h1", u"h2", u"h3", u"h4", u"h5", u"h6"};
    TagNames tags;
    switch (block.type) {
    case BlockType::Paragraph: return {u"p"};
    case BlockType::Heading: return {headings.at(static_cast<std::size_t>(std::clamp(block.level, 1, 6) - 1))};
    case BlockType::Cell: return {u"table", u"tr", u"td"};
    case BlockType::ListItem:
        if (open.value(1) == u"li")
            tags.append(open.data(), std::min<qsizetype>(open.size(), 2 * std::clamp(block.level - 1, 0, 5)));
        break;
    }
    return tags << (block.numbered ? u"ol" : u"ul") << u"li";
}

/// Room for the blocks' text and some markup, since a string that grows is copied again and again.
QString roomFor(std::span<const Block> blocks, qsizetype besideEach)
{
    qsizetype size = 0;
    for (const Block& block : blocks)
        size += block.text.size() + besideEach * (1 + block.runs.size() / 2);
    QString room;
    if (size > 0)
        room.reserve(size);
    return room;
}

} // namespace

QString textOf(std::span<const Block> blocks)
{
    QString text = roomFor(blocks, 2);
    for (const Block& block : blocks) {
        if (!text.isEmpty())
            text += block.breaks == 0 ? QStringView(u" ") : QStringView(u"\n\n").first(std::min(block.breaks, 2));
        if (block.type == BlockType::ListItem && !block.continues && !block.text.startsWith(u'•'))
            text += QStringView(u"• ");
        text += block.text;
    }
    return text;
}

QString htmlOf(std::span<const Block> blocks, const QUrl& base)
{
    QString html = roomFor(blocks, 16);
    TagNames open;
    const auto closeDownTo = [&](qsizetype depth) {
        for (; open.size() > depth; open.removeLast())
            html.append(QStringView(u"</")).append(open.last()).append(u'>');
    };
    int row = 0;
    for (const Block& block : blocks) {
        const TagNames wanted = tagsAround(block, open);
        const bool newRow = std::exchange(row, block.row) != block.row && block.type == BlockType::Cell;
        // Lines that a page sets closely under each other stay one paragraph.
        if (wanted == open && (block.continues || (block.type == BlockType::Paragraph && block.breaks < 2))) {
            html += u"<br>";
        } else {
            const qsizetype shared = std::ranges::mismatch(std::as_const(open), wanted).in2 - wanted.begin();
            closeDownTo(std::min(shared, wanted.size() - (newRow ? 2 : 1)));
            while (open.size() < wanted.size())
                html.append(u'<').append((open << wanted[open.size()]).last()).append(u'>');
        }
        appendStyled(html, block, base);
    }
    closeDownTo(0);
    return html;
}

} // namespace jobwheel

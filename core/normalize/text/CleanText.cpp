#include "normalize/text/CleanText.h"

#include "base/Text.h"
#include "normalize/text/Entities.h"
#include "normalize/text/Mojibake.h"

namespace jobwheel {

namespace {

/// Joiners stay: Persian, Indic scripts and emoji need them.
bool isInvisible(char16_t unit)
{
    return unit < 0x20 || (unit >= 0x7F && unit <= 0x9F) || unit == 0xAD || unit == 0x200B || unit == 0x200E ||
           unit == 0x200F || (unit >= 0x202A && unit <= 0x202E) || (unit >= 0x2060 && unit <= 0x2069) ||
           unit == 0xFEFF || unit >= 0xFFFC;
}

/// Most texts are. It errs towards no, and has no early exit, so that the compiler can look at many units at once.
bool isTidy(QStringView text, int mostBreaks)
{
    if (text.size() < 2 || text.front().isSpace() || text.back().isSpace())
        return false;
    const char16_t* units = text.utf16();
    const char16_t lineBreak = mostBreaks > 0 ? u'\n' : u' ';
    const auto isOdd = [=](char16_t unit) {
        const auto within = [=](char16_t first, char16_t last) { return char16_t(unit - first) <= last - first; };
        return !(within(u' ', u'~') | within(0xA1, 0xAC) | within(0xAE, 0x167F) | within(0x2010, 0x2027) |
                 (unit == lineBreak));
    };
    char16_t crowded = 0;
    for (qsizetype at = 1; at + 1 < text.size(); ++at) {
        const bool emptyLine = (units[at] == u'\n') & (units[at + 1] == u'\n') & (units[at - 1] > u' ');
        crowded |= (units[at] <= u' ') & (units[at + 1] <= u' ') & !emptyLine;
    }
    return crowded == 0 && !anyUnit(units, text.size(), isOdd);
}

QString tidied(const QString& text, int mostBreaks)
{
    if (isTidy(text, mostBreaks))
        return text;
    QString result(text.size(), Qt::Uninitialized);
    QChar* const start = result.data();
    QChar* out = start;
    int breaks = 0;
    bool space = false;
    const QChar* const end = text.constData() + text.size();
    for (const QChar* in = text.constData(); in != end; ++in) {
        const char16_t unit = in->unicode();
        bool pair = false;
        if (unit <= u' ' || unit >= 0x7F) {
            const bool hasNext = in + 1 != end;
            if (unit == u'\n' || unit == 0x2028 || unit == 0x2029 || (unit == u'\r' && !(hasNext && in[1] == u'\n')))
                breaks = std::min(breaks + 1, mostBreaks);
            if (in->isSpace()) {
                space = true;
                continue;
            }
            pair = in->isHighSurrogate() && hasNext && in[1].isLowSurrogate();
            if (isInvisible(unit) || (in->isSurrogate() && !pair))
                continue;
        }
        if (space && out != start)
            out = breaks > 0 ? std::fill_n(out, breaks, u'\n') : std::fill_n(out, 1, u' ');
        space = false;
        breaks = 0;
        *out++ = *in;
        if (pair)
            *out++ = *++in;
    }
    result.truncate(out - start);
    return result;
}

} // namespace

QString cleanLine(const QString& text)
{
    if (text.isEmpty())
        return {};
    return tidied(repairMojibake(decodeEntities(text, Escaping::Repeated)), 0);
}

QString cleanParagraphs(const QString& text)
{
    return tidied(repairMojibake(text), 2);
}

QString capped(QString text, qsizetype length)
{
    if (text.size() <= length)
        return text;
    text.truncate(length > 0 && text.at(length - 1).isHighSurrogate() ? length - 1 : length);
    return text.trimmed();
}

} // namespace jobwheel

#include "normalize/text/Mojibake.h"

#include "base/Text.h"

#include <string_view>

namespace jobwheel {

namespace {

constexpr std::u16string_view windowsHighHalf = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/// The six payload bits, if this character is how a UTF-8 continuation byte looks.
int continuationBits(char16_t unit)
{
    if (unit <= 0xBF)
        return unit >= 0x80 ? unit - 0x80 : -1;
    const std::size_t index = windowsHighHalf.find(unit);
    return index == std::u16string_view::npos ? -1 : static_cast<int>(index);
}

struct Misread {
    char32_t character = 0;
    qsizetype length = 0;
};

Misread misreadAt(QStringView text, qsizetype at)
{
    const char16_t lead = text[at].unicode();
    if (lead < 0xC2 || lead > 0xF4)
        return {};
    const int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    char32_t character = lead & (0xFFU >> (length + 1));
    for (int index = 1; index < length; ++index) {
        const int bits = at + index < text.size() ? continuationBits(text[at + index].unicode()) : -1;
        // The last byte of a closing quotation mark has no character in Windows-1252 and is often lost.
        if (bits < 0)
            return lead == 0xE2 && index == 2 && text[at + 1] == u'€' ? Misread{U'”', 2} : Misread{};
        character = character << 6U | static_cast<char32_t>(bits);
    }
    const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    if (character < least || character > 0x10FFFF || QChar::isSurrogate(character))
        return {};
    return {character, length};
}

/// Sequences that correct text does not hold. Others may be real: "é", a no-break space and "»" decode as well.
bool isTelltale(QStringView text, qsizetype at)
{
    const char16_t lead = text[at].unicode();
    if (lead == 0xC4 || lead == 0xC5)
        return (at > 0 && text[at - 1].isLower()) || (at + 2 < text.size() && text[at + 2].isLower());
    return lead == 0xC2 || lead == 0xC3 || lead == 0xE2 || lead == 0xEF || lead == 0xF0;
}

bool repairOnce(QString& text)
{
    qsizetype sequences = 0;
    qsizetype telltales = 0;
    qsizetype others = 0;
    const QStringView view = text;
    for (qsizetype at = 0; at < view.size(); ++at) {
        if (view[at].unicode() < 0x80)
            continue;
        const Misread misread = misreadAt(view, at);
        ++(misread.length > 0 ? sequences : others);
        if (misread.length > 0) {
            telltales += isTelltale(view, at) ? 1 : 0;
            at += misread.length - 1;
        }
    }
    const bool throughout = sequences >= 2 && others * 10 < sequences;
    if (telltales == 0 && !throughout)
        return false;
    QString repaired;
    repaired.reserve(view.size());
    for (qsizetype at = 0; at < view.size(); ++at) {
        const Misread misread = misreadAt(view, at);
        if (misread.length > 0 && (throughout || isTelltale(view, at))) {
            repaired += QStringView(QChar::fromUcs4(misread.character));
            at += misread.length - 1;
        } else {
            repaired += view[at];
        }
    }
    text = repaired;
    return true;
}

} // namespace

QString repairMojibake(QString text)
{
    if (!anyUnit(QStringView(text).utf16(), text.size(), [](char16_t unit) { return unit >= 0xAC && unit <= 0xF4; }))
        return text;
    if (repairOnce(text))
        repairOnce(text);
    // A euro sign whose first byte an earlier clean-up dropped.
    if (text.contains(u'¬'))
        text.replace(QStringLiteral("‚¬"), QStringLiteral("€"));
    return text;
}

char16_t fromWindows1252(char16_t byte)
{
    return windowsHighHalf.at(byte - 0x80U);
}

} // namespace jobwheel

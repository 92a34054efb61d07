#include "store/index/FoldedWords.h"

#include <array>
#include <string_view>

namespace jobwheel {
namespace {

constexpr bool isAsciiLetter(char32_t character)
{
    return (character | 0x20) >= U'a' && (character | 0x20) <= U'z';
}

/// Accents, and what only steers the layout: soft hyphens, joiners and variation selectors.
bool isIgnoredInWords(char32_t character)
{
    return (character >= 0x300 && character <= 0x36F) || character == 0xAD || character == 0x200C ||
           character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F);
}

/// Letters that Unicode does not decompose.
std::u16string_view plainSpellingOf(char32_t letter)
{
    switch (letter) {
    case U'ß': return u"ss";
    case U'æ': return u"ae";
    case U'œ': return u"oe";
    case U'ø': return u"o";
    case U'ł': return u"l";
    case U'đ': return u"d";
    case U'ı': return u"i";
    case U'臺': return u"台";
    default: return {};
    }
}

class WordFolder
{
public:
    explicit WordFolder(qsizetype size) { m_words.reserve(static_cast<std::size_t>(size) + 1); }

    /// Up to the first unit that is beyond ASCII or a full stop. Returns how many it took.
    qsizetype addAscii(std::u16string_view text)
    {
        static constexpr auto foldedAscii = [] {
            std::array<char16_t, 0x80> table{};
            for (char16_t unit = 0; unit < 0x80; ++unit)
                table.at(unit) = isAsciiLetter(unit) || (unit >= u'0' && unit <= u'9') ? unit | 0x20 : u' ';
            return table;
        }();
        enterScript(false);
        std::array<char16_t, 256> piece;
        std::size_t taken = 0;
        std::size_t made = 0;
        bool inWord = !m_words.empty() && m_words.back() != u' ';
        for (text = text.substr(0, piece.size()); taken < text.size() && text[taken] < 0x80 && text[taken] != u'.';) {
            piece[made] = foldedAscii[text[taken++]];
            // Without a branch, which would guess wrong at the end of every word.
            const bool letter = piece[made] != u' ';
            made += letter | std::exchange(inWord, letter);
        }
        m_words.append(piece.data(), made);
        return static_cast<qsizetype>(taken);
    }

    void add(char32_t character)
    {
        if (isIgnoredInWords(character))
            return;
        if (!QChar::isLetterOrNumber(character) && !QChar::isMark(character))
            return endWord();
        const bool unspaced = isUnspaced(character);
        if (!unspaced && QChar::decompositionTag(character) != QChar::NoDecomposition) {
            for (const char32_t part : QChar::decomposition(character).toUcs4())
                add(part);
            return;
        }
        enterScript(unspaced);
        const char32_t lower = QChar::toCaseFolded(character);
        const std::u16string_view plain = plainSpellingOf(lower);
        const auto units = QChar::fromUcs4(lower);
        m_words += plain.empty() ? std::u16string_view(units.begin(), units.end()) : plain;
    }

    QString finish()
    {
        endWord();
        return QString::fromStdU16String(m_words);
    }

private:
    void enterScript(bool unspaced)
    {
        if (std::exchange(m_unspaced, unspaced) != unspaced)
            endWord();
    }

    void endWord()
    {
        if (!m_words.empty() && m_words.back() != u' ')
            m_words += u' ';
    }

    std::u16string m_words;
    bool m_unspaced = false;
};

/// A full stop with one or two letters on each side.
bool joinsInitials(QStringView text, qsizetype stop)
{
    const auto fewLetters = [&](qsizetype step) {
        qsizetype count = 0;
        for (qsizetype at = stop + step; count < 3 && at >= 0 && at < text.size() && text[at].isLetterOrNumber();
             at += step)
            count += isAsciiLetter(text[at].unicode()) ? 1 : 3;
        return count == 1 || count == 2;
    };
    return fewLetters(1) && fewLetters(-1);
}

} // namespace

bool isUnspaced(char32_t character)
{
    return (character >= 0x3005 && character <= 0x9FFF) || (character >= 0xAC00 && character <= 0xD7AF) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

QString foldedWords(QStringView text)
{
    WordFolder folder(text.size());
    const char16_t* units = text.utf16();
    for (qsizetype at = 0, size = text.size(); at < size; ++at) {
        const char16_t unit = units[at];
        if (unit == u'.') {
            if (!joinsInitials(text, at))
                folder.add(unit);
        } else if (unit < 0x80) {
            at += folder.addAscii({units + at, units + size}) - 1;
        } else if (QChar::isHighSurrogate(unit) && at + 1 < size && text[at + 1].isLowSurrogate()) {
            folder.add(QChar::surrogateToUcs4(unit, units[++at]));
        } else {
            folder.add(unit);
        }
    }
    return folder.finish();
}

} // namespace jobwheel

#include "normalize/text/Tokens.h"

#include "base/Text.h"

#include <numeric>
#include <span>
#include <string_view>

namespace jobwheel {

namespace {

QChar foldedBeyondAscii(QChar character)
{
    constexpr std::u16string_view from = u"łøđıİŁØĐ‐‑‒–—―−〜⁄’‘´ʼ、臺￥￡";
    constexpr std::u16string_view to = u"lodiilod-------~/'''',台¥£";
    static_assert(from.size() == to.size());
    const char16_t unit = character.unicode();
    if (const std::size_t index = from.find(unit); index != std::u16string_view::npos)
        return to[index];
    if (unit >= 0xFF01 && unit <= 0xFF5E)
        return QChar(unit - 0xFEE0).toLower();
    if (unit < 0x250 || (unit >= 0x1E00 && unit <= 0x1EFF)) {
        while (character.decompositionTag() == QChar::Canonical)
            character = character.decomposition().at(0);
    }
    return character.toLower();
}

bool isLetterBeyondAscii(QChar character)
{
    return (character.isLetter() || character.isMark()) && !isCjk(character);
}

constexpr auto isWordLetter = [](QChar character) {
    return (character >= u'a' && character <= u'z') || (character.unicode() >= 0x80 && isLetterBeyondAscii(character));
};

constexpr quint64 emptyTokenHash = 0xCBF29CE484222325;

constexpr quint64 extendedToken(quint64 hash, QChar character)
{
    return (hash ^ character.unicode()) * 0x100000001B3;
}

quint64 hashOfToken(QStringView text)
{
    const QStringView word = text.size() == 1 && text[0] == u'&' ? QStringView(u"and") : text;
    return std::accumulate(word.begin(), word.end(), emptyTokenHash, extendedToken);
}

} // namespace

QString folded(QStringView text)
{
    QString result(text.size(), Qt::Uninitialized);
    const std::span out(reinterpret_cast<char16_t*>(result.data()), static_cast<std::size_t>(text.size()));
    // ASCII in a pass of its own, which the compiler makes for many units at once.
    std::transform(text.utf16(), text.utf16() + text.size(), out.begin(),
                   [](char16_t unit) -> char16_t { return unit >= u'A' && unit <= u'Z' ? unit + 0x20 : unit; });
    const auto isBeyond = [](char16_t unit) { return unit >= 0x80; };
    if (anyUnit(out.data(), text.size(), isBeyond)) {
        for (char16_t& unit : out)
            unit = isBeyond(unit) ? foldedBeyondAscii(unit).unicode() : unit;
    }
    return result;
}

bool isCjk(QChar character)
{
    const char16_t unit = character.unicode();
    return (unit >= 0x3041 && unit <= 0x9FFF && unit != u'・') || (unit >= 0xAC00 && unit <= 0xD7AF);
}

Tokens::Tokens(QString text, Spacing spacing) : m_source(std::move(text)), m_folded(folded(m_source))
{
    const QStringView all = m_folded;
    m_tokens.reserve(static_cast<std::size_t>((all.size() + 3) / 4));
    const bool prose = spacing == Spacing::MayBeLost;
    bool stopped = true;
    bool broken = true;
    for (qsizetype at = 0; at < all.size();) {
        const QChar first = all[at];
        if (first == u' ') {
            ++at;
            continue;
        }
        if (first.isSpace() || first == u'.' || first == u'\'' || first == u'。') {
            if (first == u'.') {
                const qsizetype next = at + 1 < all.size() && all[at + 1].isSpace() ? at + 2 : at + 1;
                const bool abbreviates = prose && !m_tokens.empty() && m_tokens.back().kind == TokenKind::Word &&
                                         at - m_tokens.back().begin <= 2 && written(size() - 1) != u"us";
                stopped = stopped || (next < all.size() && m_source.at(next).isUpper() && !abbreviates &&
                                      (prose || next > at + 1));
            }
            stopped = stopped || first == u'。';
            broken = broken || first == u'\n';
            ++at;
            continue;
        }
        Token token{TokenKind::Word, at, at + 1, 0, std::exchange(stopped, false), std::exchange(broken, false)};
        if (isWordLetter(first)) {
            // A letter that folding left alone is no capital.
            const QChar* const written = prose ? m_source.constData() : all.data();
            qsizetype end = at + 1;
            quint64 hash = extendedToken(emptyTokenHash, first);
            for (; end < all.size() && isWordLetter(all[end]); hash = extendedToken(hash, all[end++])) {
                if (written[end] != all[end] && end - at >= 2 && isLostSpaceAt(end)) {
                    broken = true;
                    break;
                }
            }
            token.end = end;
            token.hash = hash;
        } else {
            if (isAsciiDigit(first)) {
                token.kind = TokenKind::Number;
                token.end = endOfNumber(at);
                broken = prose && token.end + 3 < all.size() && m_source.at(token.end).isUpper() &&
                         std::ranges::all_of(QStringView(m_source).sliced(token.end + 1, 3),
                                             [](QChar each) { return each.isLower(); });
            } else if (!isCjk(first)) {
                token.kind = TokenKind::Symbol;
            }
            token.hash = hashOfToken(all.sliced(at, token.end - at));
        }
        m_tokens.push_back(token);
        at = token.end;
    }
}

bool Tokens::isLostSpaceAt(qsizetype at) const
{
    const QStringView around = QStringView(m_source).mid(at - 2, 5);
    if (around.size() < 4 || !around[2].isUpper())
        return false;
    const bool afterInitials = around.size() == 5 && around[1].isUpper() && around[3].isLower() && around[4].isLower();
    return (around[0].isLower() && around[1].isLower() && around[3].isLetter()) ||
           (around[0].isUpper() && afterInitials);
}

qsizetype Tokens::endOfNumber(qsizetype at) const
{
    const auto digitsFrom = [&](qsizetype from) {
        qsizetype end = from;
        while (end < m_folded.size() && isAsciiDigit(m_folded.at(end)))
            ++end;
        return end - from;
    };
    for (at += digitsFrom(at); at < m_folded.size();) {
        const QChar separator = m_folded.at(at);
        // ",." is a common slip of the keyboard.
        const qsizetype width = QStringView(m_folded).sliced(at).startsWith(u",.") ? 2 : 1;
        const qsizetype digits = digitsFrom(at + width);
        const bool onlyGroups = separator == u'\'' || m_source.at(at) == u'，';
        const bool anyUse = separator == u'.' || m_source.at(at) == u',';
        if (!(anyUse && digits > 0) && !(onlyGroups && digits == 3))
            break;
        at += width + digits;
    }
    return at;
}

QStringView Tokens::written(qsizetype index) const
{
    return has(index) ? QStringView(m_source).sliced((*this)[index].begin, text(index).size()) : QStringView();
}

bool Tokens::isOneOf(qsizetype index, std::initializer_list<QStringView> texts) const
{
    return std::find(texts.begin(), texts.end(), text(index)) != texts.end();
}

bool Tokens::isAttached(qsizetype index) const
{
    return has(index) && has(index - 1) && (*this)[index - 1].end == (*this)[index].begin;
}

int Tokens::integer(qsizetype index) const
{
    const QStringView digits = text(index);
    if (digits.isEmpty() || digits.size() > 9 || !std::all_of(digits.begin(), digits.end(), isAsciiDigit))
        return -1;
    return digits.toInt();
}

} // namespace jobwheel

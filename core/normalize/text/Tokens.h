#pragma once

#include <QString>

#include <vector>

namespace jobwheel {

/// Lower case without accents, with one kind of dash, slash and apostrophe, and ASCII for full-width forms.
/// The result has the same length, so positions in it hold for the original. scripts/generate_tables.py mirrors it.
QString folded(QStringView text);

/// Chinese, Japanese and Korean characters, which are written without spaces and so are a token each.
bool isCjk(QChar character);

constexpr bool isAsciiDigit(QChar character)
{
    return character.unicode() >= u'0' && character.unicode() <= u'9';
}

enum class TokenKind { Word, Number, Symbol };

struct Token {
    TokenKind kind = TokenKind::Word;
    qsizetype begin = 0;
    qsizetype end = 0;
    quint64 hash = 0;
    bool startsSentence = false;
    bool startsLine = false;
};

/// Where a site stripped the tags of a description, "full timeSalary" is two lines and "a week.The" two sentences.
enum class Spacing { AsWritten, MayBeLost };

/// A short text as words, numbers ("25,000.50" is one) and symbols. Full stops and apostrophes only part tokens.
class Tokens
{
public:
    explicit Tokens(QString text, Spacing spacing = Spacing::AsWritten);

    [[nodiscard]] qsizetype size() const { return static_cast<qsizetype>(m_tokens.size()); }
    [[nodiscard]] const Token& operator[](qsizetype index) const { return m_tokens[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const QString& source() const { return m_source; }
    /// Whether `test` holds for the index of any token.
    [[nodiscard]] bool any(const auto& test) const
    {
        for (qsizetype index = 0; index < size(); ++index) {
            if (test(index))
                return true;
        }
        return false;
    }

    // These take any index; outside the text there is nothing.

    /// Folded.
    [[nodiscard]] QStringView text(qsizetype index) const
    {
        return has(index)
                   ? QStringView(m_folded.constData() + (*this)[index].begin, m_folded.constData() + (*this)[index].end)
                   : QStringView();
    }
    [[nodiscard]] QStringView written(qsizetype index) const;
    [[nodiscard]] bool is(qsizetype index, TokenKind kind) const { return has(index) && (*this)[index].kind == kind; }
    [[nodiscard]] bool isOneOf(qsizetype index, std::initializer_list<QStringView> texts) const;
    /// Nothing stands between it and the token before.
    [[nodiscard]] bool isAttached(qsizetype index) const;
    /// The value of a number without separators, or -1.
    [[nodiscard]] int integer(qsizetype index) const;

private:
    [[nodiscard]] bool has(qsizetype index) const { return index >= 0 && index < size(); }
    [[nodiscard]] bool isLostSpaceAt(qsizetype at) const;
    [[nodiscard]] qsizetype endOfNumber(qsizetype at) const;

    QString m_source;
    QString m_folded;
    std::vector<Token> m_tokens;
};

} // namespace jobwheel

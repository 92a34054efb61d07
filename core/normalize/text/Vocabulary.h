#pragma once

#include "normalize/text/Tokens.h"

#include <QHash>
#include <QList>
#include <QSet>

#include <bitset>
#include <string>
#include <string_view>

namespace jobwheel {

/// A section heading of a vocabulary file: `[kind]`, `[kind value]` or `[kind value weak]`.
struct Meaning {
    std::string kind;
    QString value;
    bool weak = false; ///< The phrases are ordinary words too, so they count only with other evidence.
};

/// A heading and the phrases under it.
struct WordSection {
    Meaning meaning;
    QStringList phrases;
};

/// A phrase found in a text, from token `first` up to but not including `last`.
struct Term {
    const Meaning* meaning = nullptr;
    qsizetype first = 0;
    qsizetype last = 0;

    explicit operator bool() const { return meaning != nullptr; }
    [[nodiscard]] bool is(std::string_view kind) const { return meaning != nullptr && meaning->kind == kind; }
    [[nodiscard]] bool is(std::string_view kind, QStringView value) const
    {
        return is(kind) && meaning->value == value;
    }
};

/// Phrases and their meanings. Case, accents, full stops and hyphens do not matter to a match. A phrase that is listed
/// twice has the later meaning. Sections headed `[word NAME]` are plain sets of single words, and may overlap.
class Vocabulary
{
public:
    explicit Vocabulary(QList<WordSection> sections);

    /// The longest phrase that starts at a token.
    [[nodiscard]] Term at(const Tokens& tokens, qsizetype first) const
    {
        return first >= 0 && first < tokens.size() && m_starts[bitOf(tokens[first])] ? longestAt(tokens, first)
                                                                                     : Term();
    }
    /// From left to right, without overlaps.
    [[nodiscard]] QList<Term> allIn(const Tokens& tokens) const;
    /// Whether a token, which may lie outside the text, is listed under `[word set]`.
    [[nodiscard]] bool lists(QStringView set, const Tokens& tokens, qsizetype index) const;
    [[nodiscard]] const QList<WordSection>& sections() const { return m_sections; }

private:
    static std::size_t bitOf(const Token& token) { return (token.hash ^ token.hash >> 40U) % startBits; }
    void add(const Tokens& phrase, qsizetype section);
    [[nodiscard]] Term longestAt(const Tokens& tokens, qsizetype first) const;

    static constexpr qsizetype onlyAPrefix = -1;
    static constexpr std::size_t startBits = 32'768;
    QList<WordSection> m_sections;
    std::bitset<startBits> m_starts; ///< Rules out most tokens as the start of a phrase, without a look-up.
    QHash<quint64, qsizetype> m_phrases;
    QSet<quint64> m_words;
};

/// The built-in words of resources/vocabulary/NAME.txt with the operator's. Safe on any thread, and a cheap call.
const Vocabulary& vocabulary(std::string_view name);

} // namespace jobwheel

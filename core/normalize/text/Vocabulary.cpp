#include "normalize/text/Vocabulary.h"

namespace jobwheel {

namespace {

quint64 extendedPhrase(quint64 phrase, const Token& token)
{
    return ((phrase << 7U | phrase >> 57U) ^ token.hash) * 0x9E3779B97F4A7C15;
}

bool isInnerHyphen(const Tokens& tokens, qsizetype index)
{
    return tokens.isAttached(index) && tokens.isAttached(index + 1) && tokens.text(index) == u"-";
}

} // namespace

Vocabulary::Vocabulary(QList<WordSection> sections) : m_sections(std::move(sections))
{
    for (qsizetype section = 0; section < m_sections.size(); ++section) {
        for (const QString& phrase : m_sections.at(section).phrases)
            add(Tokens(phrase), section);
    }
}

void Vocabulary::add(const Tokens& phrase, qsizetype section)
{
    if (const Meaning& meaning = m_sections.at(section).meaning; meaning.kind == "word" && phrase.size() > 0) {
        m_words << extendedPhrase(qHash(QStringView(meaning.value)), phrase[0]);
        return;
    }
    quint64 key = 0;
    for (qsizetype index = 0; index < phrase.size(); ++index) {
        if (isInnerHyphen(phrase, index))
            continue;
        if (index == 0)
            m_starts.set(bitOf(phrase[0]));
        key = extendedPhrase(key, phrase[index]);
        m_phrases.insert(key, m_phrases.value(key, onlyAPrefix));
    }
    m_phrases[key] = section;
}

bool Vocabulary::lists(QStringView set, const Tokens& tokens, qsizetype index) const
{
    return index >= 0 && index < tokens.size() && m_words.contains(extendedPhrase(qHash(set), tokens[index]));
}

Term Vocabulary::longestAt(const Tokens& tokens, qsizetype first) const
{
    Term longest;
    quint64 key = 0;
    for (qsizetype index = first; index < tokens.size(); ++index) {
        if (index > first && isInnerHyphen(tokens, index))
            continue;
        key = extendedPhrase(key, tokens[index]);
        const auto found = m_phrases.find(key);
        if (found == m_phrases.end())
            break;
        if (*found != onlyAPrefix)
            longest = {&m_sections[*found].meaning, first, index + 1};
    }
    return longest;
}

QList<Term> Vocabulary::allIn(const Tokens& tokens) const
{
    QList<Term> terms;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        if (const Term term = at(tokens, index)) {
            terms << term;
            index = term.last - 1;
        }
    }
    return terms;
}

} // namespace jobwheel

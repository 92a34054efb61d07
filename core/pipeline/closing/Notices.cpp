#include "pipeline/closing/Notices.h"

#include "normalize/text/Entities.h"
#include "normalize/text/Vocabulary.h"
#include "pipeline/identity/RoughText.h"

#include <bitset>

namespace jobwheel {
namespace {

constexpr qsizetype longestNoticeLine = 500;
/// "The post of Head of Modern Languages at Larch School has been filled".
constexpr qsizetype furthestSubject = 12;
constexpr qsizetype longestLabel = 4;

/// What has been said in a sentence so far.
struct Sentence {
    bool conditional = false;
    std::optional<qsizetype> jobAt; ///< Where the job was named, unless something else has been since.
    qsizetype otherEnds = -1;
};

bool isBareLabel(const Tokens& tokens)
{
    qsizetype words = 0;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        if (tokens.is(index, TokenKind::Number) || tokens.isOneOf(index, {u":", u"?", u"date", u"no"}))
            return false;
        words += tokens.is(index, TokenKind::Word) ? 1 : 0;
    }
    return words <= longestLabel;
}

/// "[Filled] Cook", "Cook - POSITION FILLED".
bool marksTitle(const Tokens& tokens, const Term& term, const Sentence& sentence)
{
    const qsizetype first = sentence.jobAt == term.first - 1 ? term.first - 1 : term.first;
    const auto parts = [&](qsizetype index) {
        return index < 0 || index >= tokens.size() ||
               (tokens.is(index, TokenKind::Symbol) && (tokens.text(index) != u"-" || !tokens.isAttached(index)));
    };
    return parts(first - 1) && parts(term.last) && tokens.size() > term.last - first;
}

bool counts(const Tokens& tokens, const Term& term, const Sentence& sentence, LineKind kind)
{
    if (sentence.conditional || tokens.text(term.last) == u"?")
        return false;
    if (term.is("notice"))
        return kind != LineKind::Entry || tokens.size() > term.last - term.first;
    if (!term.meaning->weak)
        return sentence.jobAt && term.first - *sentence.jobAt <= furthestSubject;
    return (kind != LineKind::Entry && sentence.jobAt == term.first - 1 && isBareLabel(tokens)) ||
           (kind == LineKind::Title && marksTitle(tokens, term, sentence));
}

bool tellsOfEnd(const Meaning& meaning)
{
    return meaning.kind == "state" || meaning.kind == "notice";
}

/// Knows the longest word of each phrase that tells of an end. A text with none of those holds no such phrase.
class NoticeSieve
{
public:
    explicit NoticeSieve(const Vocabulary& words) : m_words(&words)
    {
        for (const auto& [meaning, phrases] : words.sections()) {
            for (const QString& phrase : tellsOfEnd(meaning) ? phrases : QStringList())
                add(Tokens(phrase));
        }
    }

    [[nodiscard]] bool isFor(const Vocabulary& words) const { return m_words == &words; }

    /// Entities and other scripts than ASCII always pass.
    [[nodiscard]] bool passes(std::string_view text) const
    {
        quint16 word = 0;
        for (const char byte : text) {
            if (static_cast<uchar>((byte | 0x20) - 'a') < 26)
                word = extended(word, byte);
            else if (m_keys[std::exchange(word, 0)] || byte == '&' || static_cast<uchar>(byte) >= 0x80)
                return true;
        }
        return m_keys[word];
    }

private:
    static quint16 extended(quint16 word, char letter) { return static_cast<quint16>(word * 33 + (letter | 0x20)); }

    void add(const Tokens& phrase)
    {
        QStringView longest;
        for (qsizetype index = 0; index < phrase.size(); ++index) {
            if (phrase.is(index, TokenKind::Word) && phrase.text(index).size() > longest.size())
                longest = phrase.text(index);
        }
        const QByteArray letters = longest.toUtf8();
        if (letters.isEmpty())
            m_keys.set();
        m_keys.set(std::accumulate(letters.begin(), letters.end(), quint16{0}, extended));
    }

    const Vocabulary* m_words;
    std::bitset<65'536> m_keys;
};

} // namespace

QStringList linesWithNoticeWords(const QByteArray& utf8)
{
    const Vocabulary& words = vocabulary("notices");
    thread_local NoticeSieve sieve(words);
    if (!sieve.isFor(words))
        sieve = NoticeSieve(words);
    QStringList lines;
    const auto passes = [&own = sieve](std::string_view text) { return own.passes(text); };
    for (const QString& rough : roughLines(utf8, passes)) {
        const QString line = decodeEntities(rough, Escaping::Once).remove(QChar::SoftHyphen);
        const Tokens tokens(line);
        if (tokens.any([&](qsizetype index) {
                const Term term = words.at(tokens, index);
                return term && tellsOfEnd(*term.meaning);
            }))
            lines << line;
    }
    return lines;
}

std::optional<Notice> noticeIn(const QString& line, LineKind kind)
{
    if (line.size() > longestNoticeLine)
        return std::nullopt;
    const Vocabulary& words = vocabulary("notices");
    const Tokens tokens(line);
    Sentence sentence;
    for (qsizetype index = 0; index < tokens.size();) {
        if (tokens[index].startsSentence || tokens.isOneOf(index, {u"!", u"?", u"|"}))
            sentence = {};
        const Term term = words.at(tokens, index);
        index = term ? term.last : index + 1;
        if (term.is("condition")) {
            sentence.conditional = true;
        } else if (term.is("other")) {
            // "The post at Larch School" is still about the post.
            const bool named = tokens.written(term.first).front().isUpper() && sentence.jobAt;
            sentence = {sentence.conditional, named ? sentence.jobAt : std::nullopt, term.last};
        } else if (term.is("job") && term.first != sentence.otherEnds) {
            sentence.jobAt = term.last - 1;
        } else if (term && tellsOfEnd(*term.meaning) && counts(tokens, term, sentence, kind)) {
            const bool goesOn = term.last < tokens.size() && !tokens[term.last].startsSentence;
            const Term next = goesOn ? words.at(tokens, term.last) : Term();
            if (!next.is("condition") && !next.is("qualifier"))
                return Notice{enumFromName<ClosedReason>(term.meaning->value).value_or(ClosedReason::Expired),
                              tokens[term.first].begin};
        }
    }
    return std::nullopt;
}

} // namespace jobwheel

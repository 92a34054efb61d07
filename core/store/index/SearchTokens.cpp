#include "store/index/SearchTokens.h"

#include "base/Hash.h"
#include "model/Posting.h"
#include "store/index/FoldedWords.h"

#include <QRegularExpression>

#include <memory_resource>
#include <unordered_set>

namespace jobwheel {
namespace {

constexpr qsizetype shortestPrefix = 4;
constexpr qsizetype longestWord = 60;

/// No word holds `_`, so no search for one can reach these.
QStringView markOf(WordField field)
{
    constexpr std::array<QStringView, 3> marks{u"", u"_t", u"_p"};
    return marks.at(static_cast<std::size_t>(field));
}

QStringView cutWord(QStringView word)
{
    return word.size() <= longestWord ? word : word.first(longestWord - (word[longestWord].isLowSurrogate() ? 1 : 0));
}

QString tagToken(TagKind kind, QStringView value)
{
    return u"__"_qs + QLatin1Char(static_cast<char>(kind)) + cutWord(foldedWords(value).remove(u' ')).toString();
}

bool isUnspacedRun(QStringView word)
{
    return isUnspaced(word[0].isHighSurrogate() ? QChar::surrogateToUcs4(word[0], word[1]) : word[0].unicode());
}

/// Every `count` characters in a row. Without a dictionary, these stand in for the words of Chinese.
QList<QStringView> gramsOf(QStringView run, qsizetype count)
{
    QList<qsizetype> starts;
    for (qsizetype at = 0; at <= run.size(); ++at) {
        if (at == run.size() || !run[at].isLowSurrogate())
            starts << at;
    }
    QList<QStringView> grams;
    for (qsizetype index = 0; index + count < starts.size(); ++index)
        grams << run.sliced(starts[index], starts[index + count] - starts[index]);
    return grams;
}

class TokenSet
{
public:
    void addWords(QStringView text, WordField field)
    {
        const QString words = foldedWords(text);
        for (const QChar *start = words.begin(), *end = start; start != words.end(); start = ++end) {
            while (*end != u' ')
                ++end;
            const QStringView word(start, end);
            if (!isUnspacedRun(word)) {
                add(field, cutWord(word));
                continue;
            }
            for (const QStringView gram : gramsOf(word, 1) + gramsOf(word, 2))
                add(field, gram);
        }
    }

    void addTag(TagKind kind, const QString& value)
    {
        if (!value.isEmpty())
            add(WordField::Anywhere, tagToken(kind, value));
    }

    template <NamedEnum E>
    void addTag(TagKind kind, std::optional<E> value)
    {
        addTag(kind, value ? nameOf(*value) : QString());
    }

    void addTag(TagKind kind, std::optional<bool> answer)
    {
        if (answer)
            addTag(kind, *answer ? u"true"_qs : u"false"_qs);
    }

    [[nodiscard]] QString joined() const { return m_tokens.trimmed(); }

private:
    void add(WordField field, QStringView word)
    {
        // At three bytes each, this stays under the megabyte that a tsvector holds.
        constexpr qsizetype mostCharacters = 330'000;
        if (!m_seen.insert(hashText(word, static_cast<Hash>(field))).second || m_tokens.size() > mostCharacters)
            return;
        m_tokens.append(markOf(field)).append(word).append(u' ');
        if (field != WordField::Anywhere)
            add(WordField::Anywhere, word);
    }

    QString m_tokens;
    std::pmr::monotonic_buffer_resource m_memory{16'384};
    std::pmr::unordered_set<Hash> m_seen{500, &m_memory};
};

void addTags(TokenSet& tokens, const Posting& posting)
{
    static const QRegularExpression abbreviation(R"(, ?([A-Z]{2,3})\b)");
    tokens.addTag(TagKind::Source, posting.sourceId);
    tokens.addTag(TagKind::Country, posting.country);
    tokens.addTag(TagKind::Region, posting.region);
    for (const QString& place : posting.otherLocations)
        tokens.addTag(TagKind::OtherRegion, abbreviation.match(place).captured(1));
    for (const QString& subject : posting.subjects)
        tokens.addTag(TagKind::Subject, subject);
    for (const GradeLevel level : posting.gradeLevels)
        tokens.addTag(TagKind::GradeLevel, nameOf(level));
    for (const QString& credential : posting.credentials)
        tokens.addTag(TagKind::Credential, credential);
    tokens.addTag(TagKind::Role, posting.role);
    tokens.addTag(TagKind::WorkPattern, posting.workPattern);
    tokens.addTag(TagKind::ContractTerm, posting.contractTerm);
    tokens.addTag(TagKind::Workplace, posting.workplace);
    tokens.addTag(TagKind::EarlyCareer, posting.earlyCareer);
    tokens.addTag(TagKind::VisaSponsorship, posting.visaSponsorship);
}

} // namespace

QString searchTokensOf(const Posting& posting)
{
    TokenSet tokens;
    addTags(tokens, posting);
    tokens.addWords(posting.title, WordField::Title);
    const QStringList places{posting.location, posting.city, posting.region, posting.postalCode};
    tokens.addWords((places + posting.otherLocations).join(u' '), WordField::Place);
    tokens.addWords(QStringList{posting.employer, posting.school, posting.department}.join(u' '), WordField::Anywhere);
    tokens.addWords(posting.description, WordField::Anywhere);
    return tokens.joined();
}

std::vector<WordMatch> matchesOfWords(QStringView text, WordField field)
{
    std::vector<WordMatch> matches;
    const QString mark = markOf(field).toString();
    for (const QString& word : foldedWords(text).split(u' ', Qt::SkipEmptyParts)) {
        if (isUnspacedRun(word)) {
            const QList<QStringView> pairs = gramsOf(word, 2);
            for (const QStringView gram : pairs.isEmpty() ? gramsOf(word, 1) : pairs)
                matches.push_back({WordMatch::Kind::Token, mark + gram.toString()});
            continue;
        }
        const bool isNumber = std::all_of(word.begin(), word.end(), [](QChar each) { return each.isDigit(); });
        const bool isPrefix = word.size() >= shortestPrefix && !isNumber;
        const WordMatch match{isPrefix ? WordMatch::Kind::Prefix : WordMatch::Kind::Token,
                              mark + cutWord(word).toString()};
        const bool plural = word.size() > shortestPrefix && word.endsWith(u's') && field != WordField::Place;
        matches.push_back(plural ? WordMatch::anyOf({match, {WordMatch::Kind::Token, match.token.chopped(1)}}) : match);
    }
    return matches;
}

WordMatch matchOfTag(TagKind kind, QStringView value)
{
    return {WordMatch::Kind::Token, tagToken(kind, value)};
}

} // namespace jobwheel

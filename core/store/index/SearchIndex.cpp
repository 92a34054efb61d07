#include "store/index/SearchIndex.h"

#include "store/PostingText.h"
#include "store/Session.h"
#include "store/StoredJson.h"
#include "store/index/FoldedWords.h"
#include "store/index/SearchTokens.h"

#include <QtMath>

namespace jobwheel {
namespace {

QString sortKeyOf(const QString& text)
{
    constexpr qsizetype longestKey = 100;
    const QString key = foldedWords(text).left(longestKey).trimmed();
    return !key.isEmpty() && key.back().isHighSurrogate() ? key.chopped(1) : key;
}

/// The top of its pay for a year of full-time work.
std::optional<qint64> yearlyPayOf(const Posting& posting)
{
    constexpr std::array periodsAYear{2080, 260, 52, 12, 1};
    constexpr double beyondAnyPay = 1e15;
    const std::optional<double> top = posting.salaryMax ? posting.salaryMax : posting.salaryMin;
    if (!top || !posting.salaryPeriod)
        return std::nullopt;
    return std::llround(
        std::min(*top * periodsAYear.at(static_cast<std::size_t>(*posting.salaryPeriod)), beyondAnyPay));
}

using SearchEntries = QMap<qint64, const SearchEntry*>;

void indexWordsInSqlite(Session& session, SearchEntries entries)
{
    QList<qint64> outdated;
    for (Rows rows = session.query("SELECT rowid, CAST(words AS BLOB) FROM posting_words WHERE rowid IN {ids}",
                                   {entries.keys()});
         rows.next();) {
        const auto id = rows.at<qint64>(0);
        if (rows.at<QByteArray>(1) == entries.value(id)->tokens)
            entries.remove(id);
        else
            outdated << id;
    }
    if (!outdated.isEmpty())
        session.execute("DELETE FROM posting_words WHERE rowid IN {ids}", {outdated});
    // Singly: after each statement of several rows, FTS5 would write a segment that it must merge later.
    for (auto each = entries.cbegin(); each != entries.cend(); ++each)
        session.execute(u"INSERT INTO posting_words (rowid, words) VALUES (?, CAST(? AS TEXT))"_qs,
                        {each.key(), SqlValue::utf8((*each)->tokens)});
}

void indexWordsInPostgres(Session& session, const SearchEntries& entries)
{
    SqlValues words;
    for (auto each = entries.begin(); each != entries.end(); ++each)
        words.insert(words.end(), {each.key(), SqlValue::utf8((*each)->tokens)});
    session.insertRows(
        "INSERT INTO posting_words (rowid, words) SELECT CAST(column1 AS BIGINT), "
        "array_to_tsvector(string_to_array(column2, ' ')) FROM (VALUES {rows}) given ON CONFLICT (rowid) "
        "DO UPDATE SET words = excluded.words WHERE posting_words.words IS DISTINCT FROM excluded.words",
        2, words);
}

} // namespace

EarthPoint earthPointAt(double latitude, double longitude)
{
    const double north = qDegreesToRadians(latitude);
    const double east = qDegreesToRadians(longitude);
    const double fromAxis = earthRadiusMetres * std::cos(north);
    return {std::llround(fromAxis * std::cos(east)), std::llround(fromAxis * std::sin(east)),
            std::llround(earthRadiusMetres * std::sin(north))};
}

SearchEntry::SearchEntry(const Posting& posting)
    : tokens(searchTokensOf(posting).toUtf8()), title(sortKeyOf(posting.title)),
      employer(sortKeyOf(posting.employer.isEmpty() ? posting.school : posting.employer)),
      place(sortKeyOf(posting.city.isEmpty() ? posting.location : posting.city)), yearlyPay(yearlyPayOf(posting))
{
    if (posting.latitude && posting.longitude)
        point = earthPointAt(*posting.latitude, *posting.longitude);
}

void indexPostings(Session& session, const QMap<qint64, const SearchEntry*>& entries)
{
    SqlValues keys;
    for (auto each = entries.begin(); each != entries.end(); ++each) {
        const SearchEntry& entry = **each;
        keys.insert(keys.end(), {each.key(), entry.title, entry.employer, entry.place, entry.yearlyPay});
        for (std::size_t axis = 0; axis < 3; ++axis)
            keys.emplace_back(entry.point ? std::optional(entry.point->at(axis)) : std::nullopt);
    }
    session.execute("DELETE FROM posting_keys WHERE posting_id IN {ids}", {entries.keys()});
    session.insertRows(
        "INSERT INTO posting_keys (posting_id, title, employer, place, yearly_pay, x, y, z) VALUES {rows}", 8, keys);
    // Most changes, such as to a date or a link, leave the words as they are.
    if (session.dialect() == Dialect::Sqlite)
        indexWordsInSqlite(session, entries);
    else
        indexWordsInPostgres(session, entries);
}

void unindexPostings(Session& session, const QList<qint64>& ids)
{
    if (session.execute("DELETE FROM posting_keys WHERE posting_id IN {ids}", {ids}) > 0)
        session.execute("DELETE FROM posting_words WHERE rowid IN {ids}", {ids});
}

void rebuildSearchIndex(Session& session)
{
    for (qint64 last = 0;;) {
        std::deque<SearchEntry> made;
        QMap<qint64, const SearchEntry*> entries;
        for (Rows rows = session.query(selectPostings() + " WHERE p.id > ? ORDER BY p.id LIMIT 500", {last});
             rows.next();) {
            last = rows.at<qint64>(0);
            entries[last] = &made.emplace_back(fromStoredJson<Posting>(postingJson(rows)).value_or(Posting()));
        }
        if (entries.isEmpty())
            return;
        indexPostings(session, entries);
    }
}

bool isSearchIndexTable(const QString& name)
{
    return name == u"posting_keys" || name.startsWith(u"posting_words");
}

} // namespace jobwheel

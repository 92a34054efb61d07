#include "store/PostingSearch.h"

#include "base/Text.h"
#include "store/PostingText.h"
#include "store/StoredJson.h"
#include "store/index/SearchSql.h"

namespace jobwheel {
namespace {

constexpr auto cursorEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QString sortNameOf(const PostingQuery& query)
{
    return query.sort ? (query.descending ? u"-"_qs : QString()) + nameOf(*query.sort) : QString();
}

/// It holds the last posting's key, and so stays good when that posting changes or goes.
QString cursorAfter(const SearchPosition& last, const PostingQuery& query)
{
    if (!query.sort)
        return QString::number(last.id);
    const QStringList parts{sortNameOf(query), QString::number(last.id), last.key.toString()};
    return QString::fromLatin1(parts.join(u'|').toUtf8().toBase64(cursorEncoding));
}

std::optional<SearchPosition> positionOfCursor(const PostingQuery& query)
{
    if (query.page.cursor.isEmpty())
        return std::nullopt;
    if (!query.sort)
        return SearchPosition{query.page.position(0)};
    const QStringList parts =
        QString::fromUtf8(QByteArray::fromBase64(query.page.cursor.toLatin1(), cursorEncoding)).split(u'|');
    const QString key = parts.value(2);
    const SearchPosition position{parts.value(1).toLongLong(),
                                  SearchSql::sortsByText(*query.sort) ? QVariant(key) : QVariant(key.toLongLong())};
    if (key.isEmpty() || key.contains(QChar::Null) || cursorAfter(position, query) != query.page.cursor)
        throw StoreFailure{invalidField("cursor", "must be the nextCursor of an earlier page with this sort").value()};
    return position;
}

struct FoundIds {
    QList<qint64> ids;
    QString nextCursor;
};

FoundIds findIds(Session& session, const PostingQuery& query)
{
    const qsizetype limit = query.page.limit;
    const QList<SearchPosition> found = SearchSql(session, query).find(positionOfCursor(query), limit + 1);
    FoundIds page{.nextCursor = found.size() > limit ? cursorAfter(found.at(limit - 1), query) : QString()};
    for (const SearchPosition& each : found.mid(0, limit))
        page.ids << each.id;
    return page;
}

/// In the order of `ids`, less those that have left `status` since they were found.
QByteArrayList jsonOfPostings(Session& session, const QList<qint64>& ids, std::optional<PostingStatus> status)
{
    QHash<qint64, QByteArray> byId;
    for (Rows rows = session.query(selectPostings() + " WHERE p.id IN {ids}", {ids}); rows.next();) {
        if (!status || rows.at<PostingStatus>(5) == *status)
            byId.emplace(rows.at<qint64>(0), orderedPostingJson(rows));
    }
    QByteArrayList postings;
    for (const qint64 id : ids) {
        if (byId.contains(id))
            postings << byId.take(id);
    }
    return postings;
}

QList<Posting> postingsFrom(const QByteArrayList& texts)
{
    QList<Posting> postings;
    postings.reserve(texts.size());
    for (const QByteArray& json : texts) {
        Result<Posting> posting = fromStoredJson<Posting>(json);
        if (!posting)
            abortJob(ErrorKind::Database,
                     QStringLiteral("The stored posting that begins %1 cannot be read: %2")
                         .arg(printable(QString::fromUtf8(json.left(100))), posting.error().message));
        postings << std::move(*posting);
    }
    return postings;
}

} // namespace

PostingPage searchPostings(Session& session, const PostingQuery& query)
{
    const FoundIds found = findIds(session, query);
    return {postingsFrom(jsonOfPostings(session, found.ids, query.status)), found.nextCursor,
            query.total ? std::optional(SearchSql(session, query).count()) : std::nullopt};
}

QList<qint64> matchingPostings(Session& session, const PostingQuery& query, const QList<qint64>& ids)
{
    return SearchSql(session, query).among(ids);
}

QList<Posting> PostingWalk::next(Session& session)
{
    return postingsFrom(nextAsJson(session));
}

QByteArrayList PostingWalk::nextAsJson(Session& session)
{
    constexpr qint64 idsAtOnce = 50'000;
    constexpr qint64 postingsAtOnce = 100;
    QByteArrayList postings;
    while (postings.isEmpty() && m_left > 0 && (m_taken < m_found.size() || !m_foundAll)) {
        if (m_taken == m_found.size()) {
            m_query.page.limit = static_cast<int>(std::min(m_left, idsAtOnce));
            FoundIds found = findIds(session, m_query);
            m_found = std::move(found.ids);
            m_taken = 0;
            m_query.page.cursor = found.nextCursor;
            m_foundAll = found.nextCursor.isEmpty();
        }
        const QList<qint64> ids = m_found.mid(m_taken, std::min(m_left, postingsAtOnce));
        postings = jsonOfPostings(session, ids, m_query.status);
        m_taken += ids.size();
        m_left -= postings.size();
    }
    return postings;
}

} // namespace jobwheel

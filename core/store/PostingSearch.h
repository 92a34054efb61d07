#pragma once

#include "model/ApiMessages.h"
#include "store/PostingQuery.h"

namespace jobwheel {

/// One page. A cursor that is not of this query's sort is InvalidInput.
PostingPage searchPostings(Session& session, const PostingQuery& query);

/// Those of the postings' rows that pass the query's filters, in rising order.
QList<qint64> matchingPostings(Session& session, const PostingQuery& query, const QList<qint64>& ids);

/// Reads all that a query finds, a few at a time and in constant memory, with no transaction open in between.
class PostingWalk
{
public:
    PostingWalk(PostingQuery query, qint64 most) : m_query(std::move(query)), m_left(most) {}

    /// Empty at the end. A job that fails may call it again.
    QList<Posting> next(Session& session);
    /// The same, without parsing what is stored.
    QByteArrayList nextAsJson(Session& session);

private:
    PostingQuery m_query;
    qint64 m_left;
    QList<qint64> m_found; ///< Many at once, since a sorted search reads every match for each answer.
    qsizetype m_taken = 0;
    bool m_foundAll = false;
};

} // namespace jobwheel

#pragma once

#include "store/Session.h"

namespace jobwheel {

struct OutboxMessage {
    qint64 id = 0;
    qint64 version = 0;
    QByteArray json; ///< The posting with `enqueuedAt`.
};

/// Which batches the database believes Redis to hold.
struct OutboxLedger {
    qint64 batch = 0; ///< The highest that Redis confirmed.
    qint64 epoch = 0; ///< Rises with each rewind and replay.
};

/// Postings whose version has not been published.
class OutboxStore
{
public:
    explicit OutboxStore(Session& session) : m_session(session) {}

    qint64 pendingCount();
    bool hasPending();
    /// Oldest posting first; fewer than `limit` where they are very large.
    QList<OutboxMessage> pending(int limit, Instant enqueuedAt, qint64 afterId = 0);

    OutboxLedger ledger();
    /// After Redis has confirmed them as `batch`. Does nothing if the epoch has moved on since they were read, or if
    /// the ledger is at that number already: Redis may have lost the batch and given its number to another.
    void markPublished(const QList<OutboxMessage>& messages, qint64 batch, qint64 epoch);
    /// Redis holds nothing after `batch`: makes all that was confirmed later pending again, and returns how many.
    qint64 rewindTo(qint64 batch);

    /// Makes postings pending again and returns how many. No platform means all.
    qint64 replay(const QStringList& platforms, bool includeClosed);

private:
    Session& m_session;
};

} // namespace jobwheel

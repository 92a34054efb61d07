#pragma once

#include "store/Session.h"

namespace jobwheel {

struct RingMember {
    QString sourceId;
    std::optional<Duration> interval; ///< Unset: on no ring, because it is deleted, disabled or on its timer.
    std::optional<Instant> attemptedAt;
    qint64 position = 0; ///< To continue from: a row number in members(), a revision in changesAfter().
};

/// What a follower of the changes needs to know whether it can go on from where it is.
struct RingHistory {
    qint64 identity = 0; ///< Tells this database from others. Zero until its first change.
    qint64 revision = 0;
    qint64 forgotten = 0; ///< Changes up to this revision may have been removed.
};

struct HostDemand {
    QString host; ///< "host" or "host:port", as contacted.
    double requestsPerSecond = 0;
};

/// Which sources belong on which ring.
class RingStore
{
public:
    explicit RingStore(Session& session) : m_session(session) {}

    /// Rises by one with each change, in the order of the commits.
    qint64 revision();
    RingHistory history();
    QList<RingMember> members(qint64 afterPosition, int limit);
    /// The present state of the sources that changed since. Changes are kept for a week.
    QList<RingMember> changesAfter(qint64 revision, int limit);
    /// Hosts whose ring sources ask for more than `requestsPerSecond`, busiest first. Scans the sources.
    QList<HostDemand> hostsAskingMoreThan(double requestsPerSecond);

    void noteChange(const QString& sourceId);
    qint64 forgetOldChanges();

private:
    Session& m_session;
};

} // namespace jobwheel

#include "store/RingStore.h"

#include "base/Hash.h"
#include "store/Counters.h"

namespace jobwheel {

namespace {

QList<RingMember> readRingMembers(Rows&& rows)
{
    QList<RingMember> members;
    while (rows.next()) {
        RingMember& member = members.emplace_back();
        rows.into(member.sourceId, member.interval, member.attemptedAt, member.position);
    }
    return members;
}

void putRingCounter(Session& session, const QString& name, qint64 value)
{
    session.execute(
        "INSERT INTO counters (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        {name, value});
}

} // namespace

qint64 RingStore::revision()
{
    return Counters(m_session).value(Counter::SourceRevision);
}

RingHistory RingStore::history()
{
    RingHistory history;
    for (Rows rows = m_session.query("SELECT (SELECT value FROM counters WHERE name = 'source_identity'), value, "
                                     "(SELECT value FROM counters WHERE name = 'source_revision_forgotten') "
                                     "FROM counters WHERE name = ?",
                                     {Counter::SourceRevision});
         rows.next();)
        rows.into(history.identity, history.revision, history.forgotten);
    return history;
}

QList<RingMember> RingStore::members(qint64 afterPosition, int limit)
{
    return readRingMembers(m_session.query("SELECT id, ring_interval, attempted_at, seq FROM sources WHERE seq > ? AND "
                                           "ring_interval IS NOT NULL ORDER BY seq LIMIT ?",
                                           {afterPosition, limit}));
}

QList<RingMember> RingStore::changesAfter(qint64 revision, int limit)
{
    return readRingMembers(
        m_session.query("SELECT c.source_id, s.ring_interval, s.attempted_at, c.revision FROM source_changes c LEFT "
                        "JOIN sources s ON s.id = c.source_id WHERE c.revision > ? ORDER BY c.revision LIMIT ?",
                        {revision, limit}));
}

QList<HostDemand> RingStore::hostsAskingMoreThan(double requestsPerSecond)
{
    QList<HostDemand> hosts;
    for (Rows rows =
             m_session.query("SELECT host, SUM(1000.0 / ring_interval) FROM sources WHERE ring_interval IS NOT NULL "
                             "GROUP BY host HAVING SUM(1000.0 / ring_interval) > ? ORDER BY 2 DESC LIMIT 100",
                             {requestsPerSecond});
         rows.next();)
        hosts.append({rows.at<QString>(0), rows.at<double>(1)});
    return hosts;
}

void RingStore::noteChange(const QString& sourceId)
{
    const qint64 revision = Counters(m_session).increment(Counter::SourceRevision);
    if (revision == 1)
        putRingCounter(m_session, "source_identity", randomId().toLongLong(nullptr, 16));
    m_session.execute(
        "INSERT INTO source_changes (source_id, revision, changed_at) VALUES (?, ?, {now}) "
        "ON CONFLICT (source_id) DO UPDATE SET revision = excluded.revision, changed_at = excluded.changed_at",
        {sourceId, revision});
}

qint64 RingStore::forgetOldChanges()
{
    const auto newest = m_session.first<qint64>(
        "SELECT revision FROM source_changes WHERE changed_at < {now} - ? ORDER BY revision DESC LIMIT 1",
        {Duration(24h * 7)});
    if (!newest)
        return 0;
    putRingCounter(m_session, "source_revision_forgotten", *newest);
    return m_session.execute("DELETE FROM source_changes WHERE revision <= ?", {*newest});
}

} // namespace jobwheel

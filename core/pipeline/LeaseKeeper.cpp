#include "pipeline/LeaseKeeper.h"

#include "base/Log.h"
#include "store/Database.h"

namespace jobwheel {

namespace {

constexpr int beatsPerTimeout = 5;

} // namespace

LeaseKeeper::LeaseKeeper(Clock& clock, Database& database, QString node, Duration timeout)
    : m_clock(clock), m_database(database), m_node(std::move(node)), m_timeout(timeout), m_timer(clock.makeTimer())
{
}

void LeaseKeeper::keep(const Lease& lease, QObject* holder, std::function<void()> lost)
{
    // Platforms first, which is the order in which a scrape's writes lock them.
    m_kept.insert(lease.kind == LeaseKind::Platform ? m_kept.begin() : m_kept.end(),
                  {lease, holder, std::move(lost), m_clock.now()});
    if (!m_timer->isActive())
        m_timer->start(m_timeout / beatsPerTimeout, [this] { beat(); });
}

void LeaseKeeper::forget(const Lease& lease)
{
    m_kept.remove_if([&](const Kept& kept) { return kept.lease == lease; });
}

void LeaseKeeper::release(const Lease& lease)
{
    forget(lease);
    m_database.write(
        this, [lease](Session& session) { LeaseStore(session).release(lease); }, [](Result<void> /*released*/) {});
}

void LeaseKeeper::beat()
{
    // A beat early, so that the work has stopped by the time another node may claim it.
    const Instant tooOld = m_clock.now() - m_timeout + m_timeout / beatsPerTimeout;
    loseWhere([tooOld](const Kept& kept) { return !kept.holder || kept.renewedAt <= tooOld; });
    if (m_kept.empty())
        return;
    m_timer->start(m_timeout / beatsPerTimeout, [this] { beat(); });
    if (!m_renewing)
        renewAll();
}

void LeaseKeeper::renewAll()
{
    QList<Lease> leases;
    for (const Kept& kept : m_kept)
        leases << kept.lease;
    m_renewing = true;
    const auto renew = [leases, timeout = m_timeout](Session& session) {
        QList<Lease> refused;
        for (const Lease& lease : leases) {
            if (!LeaseStore(session).renew(lease, timeout))
                refused << lease;
        }
        return refused;
    };
    m_database.run(Database::Lane::Lease, this, renew,
                   [this, leases, askedAt = m_clock.now()](Result<QList<Lease>> refused) {
                       m_renewing = false;
                       if (!refused)
                           return logWarning("locks", "Cannot renew: " + refused.error().message);
                       for (Kept& kept : m_kept) {
                           if (leases.contains(kept.lease))
                               kept.renewedAt = askedAt;
                       }
                       loseWhere([&](const Kept& kept) { return refused->contains(kept.lease); });
                   });
}

void LeaseKeeper::loseWhere(const std::function<bool(const Kept&)>& isLost)
{
    // One at a time, since a holder that is told may drop other leases.
    for (auto found = std::find_if(m_kept.begin(), m_kept.end(), isLost); found != m_kept.end();
         found = std::find_if(m_kept.begin(), m_kept.end(), isLost)) {
        const Kept kept = std::move(*found);
        m_kept.erase(found);
        if (kept.holder)
            kept.lost();
    }
}

} // namespace jobwheel

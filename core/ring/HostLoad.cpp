#include "ring/HostLoad.h"

#include "store/Database.h"
#include "store/RingStore.h"

namespace jobwheel {
namespace {

struct HostScan {
    qint64 revision = 0;
    QList<OverloadedHost> hosts;
    Duration took{};
};

constexpr Duration quickHostScan = 100ms;
constexpr int restsPerHostScan = 20;
constexpr double roundingAllowance = 1.000'001;

} // namespace

void HostLoad::overloaded(QObject* context, std::function<void(const QList<OverloadedHost>&)> reply)
{
    if (m_hostDelay <= 0ms || m_clock.now() < m_keepUntil)
        return postToMain(context, [reply, hosts = m_hosts] { reply(hosts); });

    const double politeRate = 1000 / static_cast<double>(m_hostDelay.count());
    const auto job = [&clock = m_clock, known = m_revision, politeRate](Session& session) -> std::optional<HostScan> {
        RingStore store(session);
        HostScan scan{.revision = store.revision()};
        if (scan.revision == known)
            return std::nullopt;
        const Instant start = clock.now();
        for (const HostDemand& demand : store.hostsAskingMoreThan(politeRate * roundingAllowance))
            scan.hosts.append({demand.host, demand.requestsPerSecond, politeRate});
        scan.took = clock.now() - start;
        return scan;
    };
    m_database.search(this, job, [this, caller = QPointer(context), reply](Result<std::optional<HostScan>> scan) {
        if (scan && *scan) {
            m_revision = (*scan)->revision;
            m_hosts = (*scan)->hosts;
            if ((*scan)->took > quickHostScan)
                m_keepUntil = m_clock.now() + (*scan)->took * restsPerHostScan;
        }
        // The rings turn without the database, so their status does not fail with it.
        if (caller)
            reply(m_hosts);
    });
}

} // namespace jobwheel

#include "schedule/PlatformRun.h"

#include "base/Hash.h"
#include "base/Log.h"
#include "pipeline/LeaseKeeper.h"
#include "pipeline/SourceScraper.h"
#include "store/Database.h"
#include "store/RunStore.h"

namespace jobwheel {

PlatformRun::PlatformRun(RunServices services, RunRequest request, QObject* parent)
    : QObject(parent), m_services(services), m_request(std::move(request)), m_run{.id = randomId(),
                                                                                  .platform = m_request.platform,
                                                                                  .trigger = m_request.trigger,
                                                                                  .node = services.leases.node(),
                                                                                  .startedAt = services.clock.now()},
      m_deadline(services.clock.makeTimer()), m_work(std::make_unique<QObject>())
{
}

void PlatformRun::claim(const Reply<PlatformClaim>& reply)
{
    m_claiming = true;
    const auto take = [request = m_request, node = m_run.node, now = m_services.clock.now(),
                       settings = m_services.settings](Session& session) {
        return claimPlatform(session, request, node, now, settings);
    };
    m_services.database.write(this, take, [this, reply](Result<PlatformClaim> claimed) {
        m_claiming = false;
        m_claim = claimed.value_or(PlatformClaim());
        if (m_claim.lease)
            m_services.leases.keep(*m_claim.lease, m_work.get(), [this] { abandon(); });
        reply(std::move(claimed));
        if (!m_claim.lease || m_interruptOnceClaimed)
            interrupt();
        else if (m_started && !m_deadline->isActive())
            begin();
    });
}

void PlatformRun::start()
{
    m_started = true;
    if (m_claim.lease && !m_interruptOnceClaimed)
        return begin();
    if (m_claiming || m_interruptOnceClaimed)
        return;
    claim([this](Result<PlatformClaim> claimed) {
        if (!claimed)
            logWarning("scheduler", QStringLiteral("Cannot start %1: %2").arg(m_run.platform, claimed.error().message));
    });
}

void PlatformRun::begin()
{
    if (!m_work)
        return;
    const Duration timeout = m_services.settings.runTimeout;
    m_deadline->start(timeout, [this, timeout] {
        end(RunEnd::Deadline,
            "Not done within " + formatDuration(timeout) + "; the next run begins with what is left.");
    });
    m_run.startedAt = m_services.clock.now();
    const auto record = [run = m_run, request = m_request, claim = m_claim](Session& session) {
        LeaseStore(session).require(claim.lease.value());
        QStringList sources = sourcesToRun(session, request, claim.scope);
        Run counted = run;
        counted.sourcesTotal = static_cast<int>(sources.size());
        RunStore(session).insert(counted);
        PlatformStore(session).setRun(run.platform, run.id);
        return sources;
    };
    m_services.database.write(m_work.get(), record, [this](Result<QStringList> sources) {
        if (!sources)
            return end(RunEnd::StoreFailed, sources.error().message);
        m_sources = *sources;
        m_run.sourcesTotal = static_cast<int>(m_sources.size());
        emit began(m_run);
        scrapeMore();
    });
}

void PlatformRun::scrapeMore()
{
    for (; m_work && m_inFlight < m_services.settings.sourcesAtOnce && !m_sources.isEmpty(); ++m_inFlight)
        m_services.scraper.scrape({m_sources.takeFirst(), m_run.trigger, m_run.id, m_claim.lease}, m_work.get(),
                                  [this](Result<SourceResult> result) { scraped(result); });
    if (m_inFlight == 0)
        end(m_storeFailure.isEmpty() ? RunEnd::Completed : RunEnd::StoreFailed, m_storeFailure);
}

void PlatformRun::scraped(const Result<SourceResult>& result)
{
    --m_inFlight;
    if (result)
        m_tally.add(*result);
    else if (result.error().kind == ErrorKind::LeaseLost)
        return abandon();
    else
        m_storeFailure = result.error().message;
    scrapeMore();
}

void PlatformRun::interrupt()
{
    m_interruptOnceClaimed = true;
    if (m_claim.lease)
        end(RunEnd::Stopped, "The node shut down.");
    else if (!m_claiming && stopWork())
        emit over(std::nullopt);
}

void PlatformRun::abandon()
{
    end(RunEnd::Stopped, "The lock was lost.");
}

bool PlatformRun::stopWork()
{
    m_deadline->stop();
    // The scrapes go with their context, and give back their sources.
    return std::exchange(m_work, nullptr) != nullptr;
}

void PlatformRun::end(RunEnd how, const QString& reason)
{
    if (!m_claim.lease || !stopWork())
        return;
    m_run.status = m_tally.status(how);
    m_run.error = (reason + u' ' + m_tally.trouble()).trimmed();
    m_run.finishedAt = m_services.clock.now();
    const bool wholePlatform = m_request.onlySource.isEmpty() && m_claim.scope != RunScope::NewOnTimer;
    const auto record = [run = m_run, how, wholePlatform, lease = *m_claim.lease,
                         settings = m_services.settings](Session& session) {
        if (LeaseStore(session).renew(lease, settings.lockTimeout)) {
            PlatformStore platforms(session);
            RunStore(session).finish(run.id, run.status, run.error, *run.finishedAt);
            platforms.endRun(
                afterRun(platforms.row(run.platform), run.status, how, wholePlatform, *run.finishedAt, settings));
        }
        return RunStore(session).find(run.id).value_or(run);
    };
    m_services.database.write(this, record, [this](Result<Run> recorded) {
        if (!recorded) {
            // The lock goes stale, and whoever releases it marks the run as interrupted.
            m_run.status = RunStatus::Interrupted;
            m_run.error = recorded.error().message;
        }
        emit over(recorded.value_or(m_run));
    });
}

} // namespace jobwheel

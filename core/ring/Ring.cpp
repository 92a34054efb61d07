#include "ring/Ring.h"

#include "ring/HostLoad.h"
#include "ring/LocalRings.h"
#include "ring/RedisRings.h"
#include "ring/RingSync.h"
#include "ring/RingWorkers.h"

#include <cmath>

namespace jobwheel {
namespace {

constexpr qint64 recentSeconds = 60;

RingState stateOf(const RingSnapshot::Hand& hand, const RingSnapshot& snapshot)
{
    const auto size = static_cast<double>(hand.size);
    const auto period = static_cast<double>(hand.interval.count());
    // Between slots the hand glides toward the next.
    const double glide = std::clamp(static_cast<double>((snapshot.now - hand.movedAt).count()) / period, 0.0, 1 / size);
    const Instant behindSince = std::min({snapshot.now, hand.lateFrom, snapshot.oldestWaiting.value_or(snapshot.now)});
    return {.interval = hand.interval,
            .size = hand.size,
            .position = std::fmod(hand.position + glide, 1),
            .rate = size * 1000 / period,
            .lagMs = (snapshot.now - behindSince).count()};
}

RingStatus statusOf(const RingSnapshot& snapshot, int backlog)
{
    RingStatus status{.queued = snapshot.queued, .maxQueued = backlog + snapshot.liveWorkers};
    for (const RingSnapshot::Hand& hand : snapshot.hands)
        status.rings.append(stateOf(hand, snapshot));
    std::sort(status.rings.begin(), status.rings.end(),
              [](const RingState& left, const RingState& right) { return left.interval < right.interval; });

    const qint64 thisSecond = toEpochMs(snapshot.now) / 1000;
    for (qint64 second = thisSecond - recentSeconds; second < thisSecond; ++second) {
        const auto counted = snapshot.pushesBySecond.find(second);
        status.recent.append(
            {fromEpochMs(second * 1000), counted != snapshot.pushesBySecond.end() ? counted->second : 0});
    }
    return status;
}

} // namespace

Ring::Ring(Clock& clock, Database& database, RedisClient* redis, const RingSettings& settings, ScrapeSource scrape)
    : m_shared(redis != nullptr), m_backlog(settings.backlog)
{
    if (redis != nullptr)
        m_backend = std::make_unique<RedisRings>(clock, *redis, settings);
    else
        m_backend = std::make_unique<LocalRings>(clock, settings);
    m_sync = std::make_unique<RingSync>(clock, database, *m_backend);
    m_workers = std::make_unique<RingWorkers>(clock, *m_backend, settings, std::move(scrape));
    m_hostLoad = std::make_unique<HostLoad>(clock, database, settings.hostDelay);
    connect(m_sync.get(), &RingSync::ringsChanged, m_workers.get(), &RingWorkers::tickSoon);
    connect(m_workers.get(), &RingWorkers::idle, this, &Ring::idle);
}

Ring::~Ring() = default;

void Ring::start()
{
    m_workers->start();
    m_sync->start();
}

void Ring::sourcesChanged()
{
    m_sync->syncNow();
}

void Ring::drain()
{
    m_sync->stop();
    m_workers->drain();
}

void Ring::interruptAll()
{
    m_sync->stop();
    m_workers->interruptAll();
}

bool Ring::isIdle() const
{
    return m_workers->isIdle();
}

void Ring::status(QObject* context, Reply<RingStatus> reply)
{
    m_hostLoad->overloaded(context, [self = QPointer(this), context, reply](const QList<OverloadedHost>& hosts) {
        if (!self)
            return;
        const auto describe = [hosts, shared = self->m_shared,
                               backlog = self->m_backlog](const RingSnapshot& snapshot) {
            RingStatus status = statusOf(snapshot, backlog);
            status.shared = shared;
            status.overloadedHosts = hosts;
            return status;
        };
        self->m_backend->snapshot(context,
                                  [describe, reply](Result<RingSnapshot> snapshot) { reply(snapshot.map(describe)); });
    });
}

} // namespace jobwheel

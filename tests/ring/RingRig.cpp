#include "ring/RingRig.h"

#include "store/Migrations.h"
#include "store/SourceStore.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace jobwheel::test {

/// Tells when a node waits for nothing but time: each of its loops starts its timer once it has had its answers.
class RingRig::WatchedClock final : public Clock
{
public:
    explicit WatchedClock(Clock& clock) : m_clock(clock) {}

    [[nodiscard]] Instant now() const override { return m_clock.now(); }

    [[nodiscard]] std::unique_ptr<Timer> makeTimer() override
    {
        std::unique_ptr<Timer> timer = m_clock.makeTimer();
        m_timers.push_back(timer.get());
        return timer;
    }

    [[nodiscard]] qsizetype activeTimers() const
    {
        return std::count_if(m_timers.begin(), m_timers.end(), [](const Timer* timer) { return timer->isActive(); });
    }

private:
    Clock& m_clock;
    std::vector<Timer*> m_timers;
};

struct RingRig::Node {
    WatchedClock clock;
    std::unique_ptr<Ring> ring;
    qsizetype loops = 0; ///< Following the sources, and ticking.
    bool draining = false;
};

RingRig::RingRig(bool shared, DatabaseKind kind) : m_kind(kind)
{
    if (shared) {
        m_redis = std::make_unique<RedisClient>(m_systemClock, RedisUrl{.port = server.emplace().port()});
        m_redis->open();
    }
    replaceDatabase();
}

RingRig::~RingRig() = default;

void RingRig::replaceDatabase()
{
    m_database = std::make_unique<Database>(*DatabaseUrl::parse(freshDatabaseUrl(m_kind)));
    write([](Session& session) { migrate(session); });
}

Ring& RingRig::addNode(RingSettings settings, bool start)
{
    settings.redisClock = false;
    const auto scrape = [this, name = settings.node](const QString& id, QObject* context, std::function<void()> done) {
        scrapes.append({id, name, clock.now()});
        overlaps += m_inFlight.value(id) ? 1 : 0;
        m_inFlight.insert(id, context);
        const auto finish = [this, id, done] {
            m_inFlight.remove(id);
            done();
        };
        if (const Duration time = scrapeTime(id); time > 0ms)
            clock.after(time, context, finish);
        else
            finish();
    };
    Node& node = *m_nodes.emplace_back(new Node{WatchedClock(clock)});
    node.ring = std::make_unique<Ring>(node.clock, *m_database, m_redis.get(), settings, scrape);
    if (start) {
        node.loops = 2;
        node.ring->start();
        settle();
    }
    return *node.ring;
}

void RingRig::drain(Ring& ring)
{
    ring.drain();
    for (const auto& node : m_nodes) {
        if (node->ring.get() == &ring)
            node->draining = true;
    }
}

void RingRig::kill(Ring& ring)
{
    std::erase_if(m_nodes, [&ring](const auto& node) { return node->ring.get() == &ring; });
}

void RingRig::write(const std::function<void(Session&)>& job)
{
    VERIFY_OK(await<void>([&](QObject* context, auto reply) { m_database->write(context, job, reply); }));
}

void RingRig::addSources(const QString& prefix, int count, Duration interval, const QString& host)
{
    write([&](Session& session) {
        for (const QString& id : numbered(prefix, count)) {
            const QString url = QString("https://%1/%2").arg(host, id);
            SourceStore(session).insert({.id = id, .platform = "feed", .url = url, .interval = interval}, url);
        }
    });
}

void RingRig::remove(const QStringList& ids)
{
    write([&](Session& session) {
        for (const QString& id : ids)
            SourceStore(session).remove(id);
    });
}

void RingRig::retime(const QStringList& ids, Duration interval)
{
    write([&](Session& session) {
        for (const QString& id : ids)
            SourceStore(session).setRingInterval(id, interval);
    });
}

void RingRig::settle()
{
    const auto isWaiting = [](const auto& node) {
        if (node->draining)
            return node->ring->isIdle() || node->clock.activeTimers() == 1;
        return node->clock.activeTimers() == node->loops;
    };
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(patienceMs);
    while (!std::all_of(m_nodes.begin(), m_nodes.end(), isWaiting)) {
        if (!patience.isActive())
            qFatal("A ring node has stopped without a timer");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void RingRig::run(Duration duration, Duration jitter)
{
    QRandomGenerator random(7);
    settle();
    for (const Instant end = clock.now() + duration; clock.now() < end;) {
        if (jitter > 0ms)
            clock.suspend(Duration(random.bounded(static_cast<int>(jitter.count()))));
        clock.advance(std::clamp(end - clock.now(), 0ms, clock.untilNextTimer().value_or(duration)));
        settle();
    }
}

void RingRig::reconnect()
{
    QVERIFY(eventually([this] {
        return await<void>([&](QObject* context, auto reply) { m_redis->checkWritable(context, reply); }).has_value();
    }));
}

RingStatus RingRig::status(Ring& ring)
{
    return await<RingStatus>([&](QObject* context, auto reply) { ring.status(context, reply); }).value();
}

QList<int> RingRig::perSecond(int count) const
{
    QList<int> counts(count);
    const Instant start = clock.now() - 1s * count;
    for (const Scrape& scrape : scrapes) {
        if (scrape.at >= start && scrape.at < clock.now())
            ++counts[(scrape.at - start) / 1s];
    }
    return counts;
}

QList<Instant> RingRig::timesOf(const QString& sourceId) const
{
    QList<Instant> times;
    for (const Scrape& scrape : scrapes) {
        if (scrape.sourceId == sourceId)
            times << scrape.at;
    }
    return times;
}

std::pair<Duration, Duration> RingRig::shortestAndLongestGap() const
{
    std::pair gaps{Duration::max(), Duration::min()};
    QHash<QString, Instant> last;
    for (const Scrape& scrape : scrapes) {
        if (last.contains(scrape.sourceId)) {
            const Duration gap = scrape.at - last[scrape.sourceId];
            gaps = {std::min(gaps.first, gap), std::max(gaps.second, gap)};
        }
        last[scrape.sourceId] = scrape.at;
    }
    return gaps;
}

QStringList numbered(const QString& prefix, int count)
{
    QStringList ids;
    for (int number = 0; number < count; ++number)
        ids << prefix + QString::number(number);
    return ids;
}

bool allWithin(const QList<int>& counts, int least, int most)
{
    const bool within =
        std::all_of(counts.begin(), counts.end(), [=](int count) { return count >= least && count <= most; });
    if (!within)
        qWarning() << "Scrapes a second:" << counts;
    return within;
}

} // namespace jobwheel::test

#include "ring/RingWorkers.h"

#include "base/Log.h"

#include <QPointer>

namespace jobwheel {
namespace {

/// The grain of the pace: a second's pushes are even to within this share of it.
constexpr Duration shortestTick = 20ms;
/// Between slots a node still looks for entries that others pushed.
constexpr Duration longestTick = 250ms;
constexpr Duration tickWithoutRings = 1s;

} // namespace

RingWorkers::RingWorkers(Clock& clock, RingBackend& backend, RingSettings settings, ScrapeSource scrape)
    : m_clock(clock), m_backend(backend), m_settings(std::move(settings)), m_scrape(std::move(scrape)),
      m_timer(clock.makeTimer())
{
}

RingWorkers::~RingWorkers()
{
    std::exchange(m_scrapes, {}).clear();
}

void RingWorkers::start()
{
    m_state = State::Working;
    tickSoon();
}

void RingWorkers::tickSoon()
{
    tickWithin(0ms);
}

void RingWorkers::tickWithin(Duration delay)
{
    if (m_state != State::Working && m_state != State::Draining)
        return;
    if (m_ticking) {
        m_tickAgain = m_tickAgain || delay == 0ms;
    } else if (const Instant at = m_clock.now() + delay; !m_timer->isActive() || at < m_tickAt) {
        m_tickAt = at;
        m_timer->start(delay, [this] { tick(); });
    }
}

void RingWorkers::tick()
{
    m_ticking = true;
    m_tickAgain = false;
    const Tick sent{.mode = m_state == State::Working ? TickMode::Work : TickMode::Drain,
                    .freeWorkers = m_settings.workers - static_cast<int>(m_scrapes.size()),
                    .finished = m_finished};
    m_backend.tick(sent, this, [this, sent](Result<TickResult> result) { endTick(sent, result); });
}

void RingWorkers::endTick(const Tick& sent, const Result<TickResult>& result)
{
    Duration wait = tickWithoutRings;
    if (result) {
        if (m_failing)
            logInfo("ring", "The rings turn again");
        m_finished.remove(0, std::min(sent.finished.size(), m_finished.size()));
        m_saturated = result->taken.size() >= sent.freeWorkers;
        for (const CrawlEntry& entry : result->taken)
            begin(entry);
        if (result->untilDue)
            wait = std::clamp(*result->untilDue, shortestTick, longestTick);
        if (!m_finished.isEmpty())
            wait = shortestTick;
        if (m_tickAgain || (m_saturated && !m_finished.isEmpty()))
            wait = 0ms;
    } else if (!m_failing) {
        logWarning("ring", "The rings stand still: " + result.error().message);
    }
    m_failing = !result;
    m_ticking = false;
    tickWithin(std::min(wait, m_settings.lockTimeout / 4));
}

void RingWorkers::begin(const CrawlEntry& entry)
{
    // An entry that a draining node leaves alone is claimed by another once this one has left.
    const auto isSame = [&entry](const CrawlEntry& finished) { return finished.id == entry.id; };
    if (m_state != State::Working || std::any_of(m_finished.cbegin(), m_finished.cend(), isSame))
        return;
    if (const auto running = m_scrapes.find(entry.sourceId); running != m_scrapes.end()) {
        // After a missed reply it is the same entry; after Redis lost its data, one that replaces it.
        running->second.entryId = entry.id;
        return;
    }
    auto* context = new QObject;
    m_scrapes.emplace(entry.sourceId, Scrape{entry.id, std::unique_ptr<QObject>(context)});
    m_scrape(entry.sourceId, context, [this, alive = QPointer(context), sourceId = entry.sourceId] {
        if (alive)
            end(sourceId);
    });
}

void RingWorkers::end(const QString& sourceId)
{
    auto ended = m_scrapes.extract(sourceId);
    if (!ended)
        return;
    m_finished.append({ended.mapped().entryId, sourceId});
    // The scrape's own objects may hang on its context, and they are the caller.
    QObject* context = ended.mapped().context.release();
    context->setParent(this);
    context->deleteLater();

    tickWithin(m_saturated ? 0ms : shortestTick);
    leaveIfDrained();
    if (isIdle())
        emit idle();
}

void RingWorkers::drain()
{
    if (m_state == State::Working)
        m_state = State::Draining;
    leaveIfDrained();
}

void RingWorkers::interruptAll()
{
    std::exchange(m_scrapes, {}).clear();
    drain();
}

void RingWorkers::leaveIfDrained()
{
    if (m_state != State::Draining || !m_scrapes.empty())
        return;
    m_state = State::Leaving;
    m_timer->stop();
    // If this fails, the others wait for the lock time-out instead.
    m_backend.tick({.mode = TickMode::Leave, .finished = std::exchange(m_finished, {})}, this,
                   [this](Result<TickResult> /*ignored*/) {
                       m_state = State::Stopped;
                       emit idle();
                   });
}

bool RingWorkers::isIdle() const
{
    return m_scrapes.empty() && m_state != State::Leaving;
}

} // namespace jobwheel

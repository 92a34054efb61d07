#include "ring/LocalRings.h"

#include "base/Worker.h"

namespace jobwheel {

void LocalRings::tick(const Tick& tick, QObject* context, Reply<TickResult> reply)
{
    for (const CrawlEntry& entry : tick.finished)
        m_queued.remove(entry.sourceId);
    TickResult result;
    if (tick.mode == TickMode::Work) {
        result.untilDue = turnDueWheels(m_clock.now());
        for (; result.taken.size() < tick.freeWorkers && !m_waiting.empty(); m_waiting.pop_front())
            result.taken.append({m_waiting.front().first, m_waiting.front().first});
    }
    replyLater(context, std::move(reply), result);
}

std::optional<Duration> LocalRings::turnDueWheels(Instant now)
{
    // Longest overdue first, so that the rings share what room there is.
    std::multimap<Instant, Wheel*> wheels;
    for (auto& entry : m_wheels)
        wheels.emplace(entry.second.dueAt(now), &entry.second);

    std::optional<Duration> untilDue;
    for (const auto& entry : wheels) {
        Wheel& wheel = *entry.second;
        while (m_queued.size() < m_settings.backlog + m_settings.workers) {
            const std::optional<QString> sourceId = wheel.next(now);
            if (!sourceId)
                break;
            push(*sourceId, now);
        }
        untilDue = std::clamp(wheel.dueAt(now) - now, 0ms, untilDue.value_or(Duration::max()));
    }
    return untilDue;
}

void LocalRings::push(const QString& sourceId, Instant now)
{
    if (m_queued.contains(sourceId))
        return;
    m_queued.insert(sourceId);
    m_waiting.emplace_back(sourceId, now);

    const qint64 second = toEpochMs(now) / 1000;
    if (++m_pushesBySecond[second] == 1)
        std::erase_if(m_pushesBySecond,
                      [second](const auto& counted) { return std::abs(counted.first - second) > 60; });
}

void LocalRings::cursor(QObject* context, Reply<QString> reply)
{
    replyLater(context, std::move(reply), m_cursor);
}

void LocalRings::apply(const RingUpdate& update, QObject* context, Reply<bool> reply)
{
    if (update.expectedCursor != m_cursor)
        return replyLater(context, std::move(reply), false);
    m_cursor = update.nextCursor;
    if (update.startsOver) {
        m_wheels.clear();
        m_intervals.clear();
    }
    for (const RingMember& member : update.members)
        place(member, m_clock.now());
    std::erase_if(m_wheels, [](const auto& entry) { return entry.second.size() == 0; });
    replyLater(context, std::move(reply), true);
}

void LocalRings::place(const RingMember& member, Instant now)
{
    std::optional<Instant> lastAt = member.attemptedAt;
    if (const auto before = m_intervals.constFind(member.sourceId); before != m_intervals.constEnd()) {
        if (*before == member.interval)
            return;
        lastAt = std::max(lastAt, m_wheels.at(*before).leave(member.sourceId, now));
        m_intervals.erase(before);
    }
    if (member.interval) {
        m_wheels.try_emplace(*member.interval, *member.interval, now).first->second.join(member.sourceId, lastAt, now);
        m_intervals.insert(member.sourceId, *member.interval);
    }
}

void LocalRings::snapshot(QObject* context, Reply<RingSnapshot> reply)
{
    RingSnapshot snapshot{.now = m_clock.now(),
                          .pushesBySecond = m_pushesBySecond,
                          .queued = m_queued.size(),
                          .liveWorkers = m_settings.workers};
    if (!m_waiting.empty())
        snapshot.oldestWaiting = m_waiting.front().second;
    for (const auto& [interval, wheel] : m_wheels)
        snapshot.hands.append(
            {interval, wheel.size(), wheel.position(), wheel.movedAt(), wheel.lateFrom(snapshot.now)});
    replyLater(context, std::move(reply), snapshot);
}

} // namespace jobwheel

#include "ring/Wheel.h"

#include <cmath>

namespace jobwheel {
namespace {

/// A hand that is further behind has been down or held up, and slips.
constexpr Duration maxCatchUp = 1s;
constexpr Duration tickJitter = 100ms;
/// Early starts: ten at one a second, and then one a minute.
constexpr Duration earlyGap = 1s;
constexpr Wheel::Time::duration earlyRefill = 1min;
constexpr double maxEarlyCredit = 10;

} // namespace

void Wheel::join(const QString& sourceId, std::optional<Instant> lastAt, Instant now)
{
    // Sources that were never scraped go first, and of those the latest.
    const Instant due = lastAt ? std::min(*lastAt, now) + m_interval : fromEpochMs(-toEpochMs(now));
    m_joining.emplace(due, sourceId);
    m_joiningAt.insert(sourceId, due);
    forgetOldPace(now);
}

std::optional<Instant> Wheel::leave(const QString& sourceId, Instant now)
{
    std::optional<Instant> pushedAt;
    if (m_pushedAt.contains(sourceId))
        pushedAt = m_pushedAt.take(sourceId);
    else if (const Instant due = m_joiningAt.take(sourceId); m_joining.erase({due, sourceId}) > 0 && due > Instant())
        pushedAt = due - m_interval;
    dropDeparted();
    forgetOldPace(now);
    return pushedAt;
}

// Time that passed at the old pace must not be made up at the new one.
void Wheel::forgetOldPace(Instant now)
{
    m_hand = std::max<Time>(m_hand, now - step() - tickJitter);
}

std::optional<QString> Wheel::next(Instant now)
{
    // A time in the future means that the clock was set back.
    m_hand = std::min<Time>(m_hand, now + maxCatchUp);
    m_earlyAt = std::min(m_earlyAt, now);
    const qint64 sources = size();

    if (nextEarlyStart() <= now) {
        m_earlyCredit = std::min(maxEarlyCredit, m_earlyCredit + (now - m_earlyAt) / earlyRefill) - 1;
        m_earlyAt = now;
        if (step() <= earlyGap)
            m_hand = std::min<Time>(m_hand, now) + step();
        return moveToTail(takeJoiner(), now, sources);
    }

    const Time slot = nextSlot(now);
    if (slot > now)
        return std::nullopt;
    m_hand = slot;
    if (slot < now - maxCatchUp) {
        m_slip = recentSlip(now) + std::chrono::floor<Duration>(now - slot);
        m_slippedAt = now;
        m_hand = now;
    }
    if (headDue(now) > m_hand || (recentSlip(now) > 0ms && joinerDue() < headDue(now)))
        return moveToTail(takeJoiner(), m_hand, sources);
    const QString head = m_list.front().second;
    m_list.pop_front();
    return moveToTail(head, m_hand, sources);
}

Instant Wheel::dueAt(Instant now) const
{
    return std::chrono::ceil<Duration>(std::min({nextSlot(now), nextEarlyStart(), Time(now + m_interval)}));
}

Instant Wheel::lateFrom(Instant now) const
{
    return std::chrono::ceil<Duration>(std::min<Time>(dueAt(now), std::max<Time>(headDue(now), now - recentSlip(now))));
}

Duration Wheel::recentSlip(Instant now) const
{
    return std::chrono::abs(now - m_slippedAt) < m_interval ? m_slip : 0ms;
}

Wheel::Time::duration Wheel::step() const
{
    return Time::duration(m_interval) / static_cast<double>(std::max<qint64>(size(), 1));
}

Wheel::Time Wheel::headDue(Instant now) const
{
    if (m_list.empty())
        return Time::max();
    const Instant pushedAt = m_list.front().first;
    return pushedAt > now + maxCatchUp ? now : pushedAt + m_interval;
}

Wheel::Time Wheel::joinerDue() const
{
    return m_joining.empty() ? Time::max() : Time(m_joining.begin()->first);
}

Wheel::Time Wheel::nextSlot(Instant now) const
{
    return std::max(m_hand + step(), std::min(headDue(now), joinerDue()));
}

Wheel::Time Wheel::nextEarlyStart() const
{
    return std::max(joinerDue(), m_earlyAt + std::max<Time::duration>(earlyGap, (1 - m_earlyCredit) * earlyRefill));
}

void Wheel::dropDeparted()
{
    while (!m_list.empty() && m_pushedAt.value(m_list.front().second) != m_list.front().first)
        m_list.pop_front();
}

QString Wheel::takeJoiner()
{
    QString sourceId = m_joining.extract(m_joining.begin()).value().second;
    m_joiningAt.remove(sourceId);
    return sourceId;
}

QString Wheel::moveToTail(const QString& sourceId, Time slot, qint64 size)
{
    const Instant pushedAt = std::chrono::floor<Duration>(slot);
    m_pushedAt.insert(sourceId, pushedAt);
    m_list.emplace_back(pushedAt, sourceId);
    dropDeparted();
    m_position = std::fmod(m_position + 1 / static_cast<double>(size), 1);
    return sourceId;
}

} // namespace jobwheel

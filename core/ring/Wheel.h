#pragma once

#include "base/Time.h"

#include <QHash>

#include <deque>
#include <set>

namespace jobwheel {

/// The sources of one period, and their pace. resources/lua/ring-turn.lua is its twin in Redis.
///
/// The period is cut into one slot for each source. A slot goes to the source at the head if a period has passed since
/// its last slot; otherwise to a joining source that is due; otherwise the hand waits. A source remembers its slot's
/// time and not the tick's, so a late tick cannot cost it a lap. A few joining sources need not wait for a slot.
/// A hand that falls far behind slips: it goes on from now, and for a lap gives each slot to the most overdue source.
class Wheel
{
public:
    using Time = std::chrono::sys_time<std::chrono::duration<double, std::milli>>;

    Wheel(Duration interval, Instant now) : m_interval(interval), m_hand(now) {}

    void join(const QString& sourceId, std::optional<Instant> lastAt, Instant now);
    /// Returns its last push, if it has had one.
    std::optional<Instant> leave(const QString& sourceId, Instant now);

    /// The next source whose time has come, which moves to the tail.
    std::optional<QString> next(Instant now);
    [[nodiscard]] Instant dueAt(Instant now) const;
    /// Like dueAt(), but earlier while sources are overdue because the hand has slipped.
    [[nodiscard]] Instant lateFrom(Instant now) const;

    [[nodiscard]] qint64 size() const { return m_pushedAt.size() + m_joiningAt.size(); }
    [[nodiscard]] double position() const { return m_position; }
    [[nodiscard]] Instant movedAt() const { return std::chrono::floor<Duration>(m_hand); }

private:
    using Entry = std::pair<Instant, QString>;

    [[nodiscard]] Time::duration step() const;
    [[nodiscard]] Time headDue(Instant now) const;
    [[nodiscard]] Time joinerDue() const;
    [[nodiscard]] Time nextSlot(Instant now) const;
    [[nodiscard]] Time nextEarlyStart() const;
    [[nodiscard]] Duration recentSlip(Instant now) const;
    void forgetOldPace(Instant now);
    void dropDeparted();
    QString takeJoiner();
    QString moveToTail(const QString& sourceId, Time slot, qint64 size);

    Duration m_interval;
    Time m_hand; ///< The last slot.
    double m_position = 0;
    Instant m_earlyAt;
    double m_earlyCredit = 0;
    Instant m_slippedAt;
    Duration m_slip{};
    std::deque<Entry> m_list; ///< An entry counts only while m_pushedAt agrees with it.
    QHash<QString, Instant> m_pushedAt;
    std::set<Entry> m_joining; ///< By when they are due.
    QHash<QString, Instant> m_joiningAt;
};

} // namespace jobwheel

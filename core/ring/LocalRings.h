#pragma once

#include "base/Clock.h"
#include "ring/RingBackend.h"
#include "ring/RingSettings.h"
#include "ring/Wheel.h"

#include <QSet>

namespace jobwheel {

/// The rings of a node that has no Redis.
class LocalRings final : public RingBackend
{
public:
    LocalRings(Clock& clock, RingSettings settings) : m_clock(clock), m_settings(std::move(settings)) {}

    void tick(const Tick& tick, QObject* context, Reply<TickResult> reply) override;
    void cursor(QObject* context, Reply<QString> reply) override;
    void apply(const RingUpdate& update, QObject* context, Reply<bool> reply) override;
    void snapshot(QObject* context, Reply<RingSnapshot> reply) override;

private:
    /// Returns how long it is until one is due again.
    std::optional<Duration> turnDueWheels(Instant now);
    void push(const QString& sourceId, Instant now);
    void place(const RingMember& member, Instant now);

    Clock& m_clock;
    RingSettings m_settings;
    QString m_cursor;
    std::map<Duration, Wheel> m_wheels;
    QHash<QString, Duration> m_intervals;
    std::deque<std::pair<QString, Instant>> m_waiting;
    QSet<QString> m_queued; ///< Waiting or being scraped.
    std::map<qint64, qint64> m_pushesBySecond;
};

} // namespace jobwheel

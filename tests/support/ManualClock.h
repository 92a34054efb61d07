#pragma once

#include "base/Clock.h"

#include <atomic>
#include <optional>
#include <vector>

namespace jobwheel::test {

/// A clock that moves only when told to. It starts at 2026-06-01T00:00:00Z and must outlive its timers.
class ManualClock final : public Clock
{
public:
    [[nodiscard]] Instant now() const override { return m_now; }
    [[nodiscard]] std::unique_ptr<Timer> makeTimer() override;

    /// Fires the timers that fall due on the way, in order. A timer with no delay needs no advance.
    void advance(Duration duration);

    /// Moves the wall clock but not the timers, as a suspended machine does.
    void suspend(Duration duration);

    [[nodiscard]] std::optional<Duration> untilNextTimer() const;

private:
    class ManualTimer;
    [[nodiscard]] ManualTimer* nextTimer() const;

    std::atomic<Instant> m_now = fromEpochMs(1'780'272'000'000);
    std::vector<ManualTimer*> m_timers;
    QObject m_context;
};

} // namespace jobwheel::test

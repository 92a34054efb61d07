#include "support/ManualClock.h"

#include "base/Worker.h"

#include <utility>

namespace jobwheel::test {

class ManualClock::ManualTimer final : public Timer
{
public:
    explicit ManualTimer(ManualClock& clock) : m_clock(clock) { m_clock.m_timers.push_back(this); }
    ~ManualTimer() override { std::erase(m_clock.m_timers, this); }

    void start(Duration delay, std::function<void()> given) override
    {
        due = m_clock.now() + std::max(delay, 0ms);
        action = std::move(given);
        if (delay <= 0ms)
            postToMain(&m_clock.m_context, [&clock = m_clock] { clock.advance(0ms); });
    }

    void stop() override { action = {}; }
    [[nodiscard]] bool isActive() const override { return static_cast<bool>(action); }

    Instant due;
    std::function<void()> action;

private:
    ManualClock& m_clock;
};

std::unique_ptr<Timer> ManualClock::makeTimer()
{
    return std::make_unique<ManualTimer>(*this);
}

ManualClock::ManualTimer* ManualClock::nextTimer() const
{
    ManualTimer* next = nullptr;
    for (ManualTimer* timer : m_timers) {
        if (timer->isActive() && (next == nullptr || timer->due < next->due))
            next = timer;
    }
    return next;
}

void ManualClock::advance(Duration duration)
{
    const Instant end = now() + duration;
    for (ManualTimer* timer = nextTimer(); timer != nullptr && timer->due <= end; timer = nextTimer()) {
        m_now = std::max(now(), timer->due);
        std::exchange(timer->action, {})();
    }
    m_now = std::max(now(), end);
}

void ManualClock::suspend(Duration duration)
{
    m_now = now() + duration;
    for (ManualTimer* timer : m_timers)
        timer->due += duration;
}

std::optional<Duration> ManualClock::untilNextTimer() const
{
    const ManualTimer* timer = nextTimer();
    return timer != nullptr ? std::optional(timer->due - now()) : std::nullopt;
}

} // namespace jobwheel::test

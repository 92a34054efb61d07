#include "base/Clock.h"

#include <QTimer>

#include <utility>

namespace jobwheel {
namespace {

class SystemTimer final : public Timer
{
public:
    SystemTimer()
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] {
            if (m_left > 0ms)
                waitOneLeg();
            else
                std::exchange(m_action, {})();
        });
    }

    void start(Duration delay, std::function<void()> action) override
    {
        m_action = std::move(action);
        m_left = std::max(delay, 0ms);
        waitOneLeg();
    }

    void stop() override
    {
        m_timer.stop();
        m_action = {};
    }

    [[nodiscard]] bool isActive() const override { return m_timer.isActive(); }

private:
    // QTimer counts in an int, which ends at 24 days.
    void waitOneLeg()
    {
        const Duration leg = std::min<Duration>(m_left, 24h);
        m_left -= leg;
        m_timer.start(leg);
    }

    QTimer m_timer;
    Duration m_left{};
    std::function<void()> m_action;
};

struct OwnedTimer : QObject {
    using QObject::QObject;
    std::unique_ptr<Timer> timer;
};

} // namespace

void Clock::after(Duration delay, QObject* context, std::function<void()> action)
{
    auto* owned = new OwnedTimer(context);
    owned->timer = makeTimer();
    owned->timer->start(delay, [owned, action = std::move(action)] {
        owned->deleteLater();
        action();
    });
}

Instant SystemClock::now() const
{
    return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

std::unique_ptr<Timer> SystemClock::makeTimer()
{
    return std::make_unique<SystemTimer>();
}

} // namespace jobwheel

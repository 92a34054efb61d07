#pragma once

#include "base/Time.h"

#include <QObject>

#include <functional>
#include <memory>

namespace jobwheel {

/// A one-shot timer on the main thread. Destroying it stops it, also from within its own action.
class Timer
{
public:
    virtual ~Timer() = default;
    /// Replaces any earlier start.
    virtual void start(Duration delay, std::function<void()> action) = 0;
    virtual void stop() = 0;
    [[nodiscard]] virtual bool isActive() const = 0;
};

/// All time and all waiting go through a Clock, so that tests can move it.
class Clock
{
public:
    virtual ~Clock() = default;
    /// May be called from any thread.
    [[nodiscard]] virtual Instant now() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Timer> makeTimer() = 0;

    /// Runs `action` after `delay`, unless `context` is destroyed first.
    void after(Duration delay, QObject* context, std::function<void()> action);
};

class SystemClock final : public Clock
{
public:
    [[nodiscard]] Instant now() const override;
    [[nodiscard]] std::unique_ptr<Timer> makeTimer() override;
};

} // namespace jobwheel

#pragma once

#include "base/Clock.h"

#include <deque>

namespace jobwheel {

/// Steps that run in order. One that throws or outlasts its time is logged, and the next runs all the same.
class Shutdown : public QObject
{
public:
    /// Calls `done` when it has finished. `context` lasts as long as the step is waited for.
    using Step = std::function<void(QObject* context, const std::function<void()>& done)>;

    explicit Shutdown(Clock& clock) : m_clock(clock) {}

    /// `aim` completes "Could not ...".
    void add(const char* aim, Duration limit, Step step);
    void run(std::function<void()> finished);

private:
    struct Planned {
        const char* aim;
        Duration limit;
        Step step;
    };

    void runNext();

    Clock& m_clock;
    std::deque<Planned> m_steps;
    std::unique_ptr<QObject> m_context;
    std::function<void()> m_finished;
};

} // namespace jobwheel

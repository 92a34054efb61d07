#pragma once

#include <QSocketNotifier>

#include <functional>

namespace jobwheel::cli {

/// While it lives, SIGTERM and SIGINT call `onSignal` from the event loop. One at a time in a process.
class StopSignals
{
public:
    explicit StopSignals(std::function<void()> onSignal);
    ~StopSignals();

private:
    QSocketNotifier m_notifier;
};

} // namespace jobwheel::cli

#include "cli/StopSignals.h"

#include <cerrno>
#include <csignal>
#include <sys/eventfd.h>

namespace jobwheel::cli {
namespace {

/// Never closed, since a handler on another thread may be about to write to it.
int signalCounter()
{
    static const int descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK | EFD_SEMAPHORE);
    return descriptor;
}

void countSignal(int /*signal*/)
{
    const int saved = errno;
    eventfd_write(signalCounter(), 1);
    errno = saved;
}

void handleStopSignals(void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(SIGTERM, &action, nullptr);
    sigaction(SIGINT, &action, nullptr);
}

} // namespace

StopSignals::StopSignals(std::function<void()> onSignal) : m_notifier(signalCounter(), QSocketNotifier::Read)
{
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [onSignal = std::move(onSignal)] {
        eventfd_t count = 0;
        if (eventfd_read(signalCounter(), &count) == 0)
            onSignal();
    });
    handleStopSignals(countSignal);
}

StopSignals::~StopSignals()
{
    handleStopSignals(SIG_DFL);
}

} // namespace jobwheel::cli

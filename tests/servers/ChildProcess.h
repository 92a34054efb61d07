#pragma once

#include <QProcess>

namespace jobwheel::test {

/// A loopback port that was free a moment ago, below the range that the system hands to clients.
quint16 freePort();

/// A process that does not outlive the test, even one that crashes.
class ChildProcess : public QProcess
{
public:
    /// `asNobody`: drop root first, for servers that refuse it.
    explicit ChildProcess(bool asNobody = false);
    ~ChildProcess() override;

    void signal(int number);
    /// Turns the event loop meanwhile, so that the test's own sites keep answering. Returns -1 if it does not exit
    /// normally.
    int waitForExit();
};

} // namespace jobwheel::test

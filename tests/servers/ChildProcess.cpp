#include "servers/ChildProcess.h"

#include "support/Suite.h"

#include <QRandomGenerator>
#include <QTcpServer>
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace jobwheel::test {

quint16 freePort()
{
    QTcpServer probe;
    while (!probe.listen(QHostAddress::LocalHost,
                         static_cast<quint16>(QRandomGenerator::system()->bounded(15'000, 32'000))))
        continue;
    return probe.serverPort();
}

ChildProcess::ChildProcess(bool asNobody)
{
    setChildProcessModifier([asNobody] {
        constexpr uid_t nobody = 65534;
        if (asNobody && geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(126);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

ChildProcess::~ChildProcess()
{
    disconnect();
    kill();
    waitForFinished();
}

void ChildProcess::signal(int number)
{
    if (processId() > 0)
        ::kill(static_cast<pid_t>(processId()), number);
}

int ChildProcess::waitForExit()
{
    const bool ended = eventually([this] { return state() == NotRunning; });
    return ended && exitStatus() == NormalExit && error() != FailedToStart ? exitCode() : -1;
}

} // namespace jobwheel::test

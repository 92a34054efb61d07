#include "support/Suite.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv)
{
    std::signal(SIGPIPE, SIG_IGN);
    const QCoreApplication application(argc, argv);
    return jobwheel::test::runSuites(QCoreApplication::arguments());
}

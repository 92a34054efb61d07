#include "cli/CommandLine.h"

#include <QCoreApplication>
#include <QThread>

#include <csignal>
#include <malloc.h>

int main(int argc, char* argv[])
{
    // A reader or a peer that hangs up is an error of that one write.
    std::signal(SIGPIPE, SIG_IGN);
    // Nothing here uses GLib, whose event loop costs more for each event than Qt's own.
    qputenv("QT_NO_GLIB", "1");
    // Left alone, the C library returns and retakes the memory of each page, and keeps that of large replies.
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    // It would also give each of our threads a heap of its own, whose free memory no other can use.
    mallopt(M_ARENA_MAX, std::max(QThread::idealThreadCount(), 2));
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("jobwheel");
    return static_cast<int>(jobwheel::cli::runCommandLine(QCoreApplication::arguments().mid(1)));
}

#include "base/Worker.h"
#include "client/LocalService.h"
#include "support/Suite.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

int main(int argc, char** argv)
{
    std::signal(SIGPIPE, SIG_IGN);
    // Neither the user's settings, data and keychain nor their service's variables are within the tests' reach.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    const QRegularExpression foreign("^(JOBWHEEL_.*|DATABASE_URL|REDIS_URL|QT_QPA_PLATFORMTHEME|LANGUAGE)$");
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys().filter(foreign))
        qunsetenv(qPrintable(name));
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");

    QCoreApplication::setOrganizationName("jobwheel");
    QCoreApplication::setApplicationName("jobwheel-console");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const int exitCode = jobwheel::test::runSuites(QApplication::arguments());
    jobwheel::gui::LocalService::waitForAll();
    jobwheel::waitForWorkers();
    return exitCode;
}

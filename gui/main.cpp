#include "shell/MainWindow.h"
#include "shell/Options.h"

#include <QApplication>

#include <cstdio>

namespace {

/// Without a display QApplication aborts, which is no answer to --help or to a slip.
bool hasDisplay()
{
    return !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
}

int complain(const QString& message, int exitCode)
{
    std::fprintf(stderr, "jobwheel-console: %s\n", qPrintable(message));
    return exitCode;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace jobwheel::gui;
    QCoreApplication::setOrganizationName("jobwheel");
    QCoreApplication::setApplicationName("jobwheel-console");
    QGuiApplication::setDesktopFileName("jobwheel-console");
    const std::unique_ptr<QCoreApplication> application =
        hasDisplay() ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);

    const auto options = parseOptions(QCoreApplication::arguments());
    if (!options)
        return complain(options.error().message, 2);
    if (!options->reply.isEmpty())
        return std::fputs(qPrintable(options->reply), stdout) < 0 ? 1 : 0;
    if (!hasDisplay())
        return complain("There is no display. On a server, run `jobwheel serve` and connect to it from a desktop.", 1);

    int exitCode = 0;
    {
        Keychain keychain;
        const bool isSaved = !options->server.id.isEmpty();
        MainWindow window(keychain, options->server, isSaved ? QString() : qEnvironmentVariable("JOBWHEEL_API_TOKEN"),
                          options->appearance);
        window.showPage(options->page);
        window.show();
        exitCode = QApplication::exec();
    }
    LocalService::waitForAll();
    jobwheel::waitForWorkers();
    return exitCode;
}

#include "shell/Tray.h"

#include "base/Text.h"
#include "widgets/Icons.h"

namespace jobwheel::gui {

Tray::Tray(QWidget& window) : QSystemTrayIcon(programIcon()), m_window(window)
{
    setToolTip("Jobwheel");
    m_menu.addAction(tr("Show the console"), this, &Tray::raiseWindow);
    m_menu.addAction(tr("Quit"), &window, &QWidget::close);
    setContextMenu(&m_menu);
    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            raiseWindow();
    });
    connect(this, &QSystemTrayIcon::messageClicked, this, [this] {
        raiseWindow();
        emit failureClicked(m_failedPlatform);
    });
    setVisible(isSystemTrayAvailable());
}

void Tray::announceFailure(const Run& run)
{
    m_failedPlatform = run.platform;
    // Some desktops read a notice as markup and some do not, so neither escaping nor leaving it would do.
    const QString reason = shortened(printable(run.error), 200).replace(u'<', u'‹').replace(u'>', u'›');
    showMessage(tr("A run of %1 failed").arg(run.platform), reason, Warning);
}

void Tray::raiseWindow()
{
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
    m_window.raise();
    m_window.activateWindow();
}

} // namespace jobwheel::gui

#pragma once

#include "model/Run.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace jobwheel::gui {

/// The icon in the system tray, where the desktop has one, and its notices.
class Tray : public QSystemTrayIcon
{
    Q_OBJECT
public:
    explicit Tray(QWidget& window);
    void announceFailure(const Run& run);

signals:
    void failureClicked(const QString& platform);

private:
    void raiseWindow();

    QWidget& m_window;
    QMenu m_menu;
    QString m_failedPlatform;
};

} // namespace jobwheel::gui

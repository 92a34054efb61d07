#pragma once

#include "client/Link.h"

#include <QHash>
#include <QSet>

namespace jobwheel::gui {

/// Notices runs that fail while the console is open, whichever page is on show.
class FailureWatcher : public QObject
{
    Q_OBJECT
public:
    explicit FailureWatcher(Link& link);

signals:
    void runFailed(const jobwheel::Run& run);

private:
    void receive(const QList<Run>& runs);

    Poll<RunPage> m_poll;
    std::optional<QSet<QString>> m_known;
    QHash<QString, Instant> m_lastRingNotice;
};

} // namespace jobwheel::gui

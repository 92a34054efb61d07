#pragma once

#include "cli/Streams.h"
#include "model/Run.h"

#include <QEventLoop>
#include <QHash>

namespace jobwheel {
class Service;
}

namespace jobwheel::cli {

/// Follows this process's runs on stderr: progress on a terminal, and a line for each source that had trouble.
class RunWatcher : public QObject
{
public:
    explicit RunWatcher(Service& service);

    /// Runs the event loop until all have ended, and returns them in the order given.
    QList<Run> waitForRuns(const QStringList& runIds);

private:
    void noteSource(const SourceResult& result);
    void showProgress(const QString& detail = {});

    QEventLoop m_loop;
    QHash<QString, Run> m_finished;
    int m_sourcesDone = 0;
    int m_sourcesTotal = 0;
    qint64 m_found = 0;
    ProgressLine m_progress;
};

} // namespace jobwheel::cli

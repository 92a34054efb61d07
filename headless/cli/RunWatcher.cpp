#include "cli/RunWatcher.h"

#include "base/Text.h"
#include "cli/Printer.h"
#include "pipeline/SourceScraper.h"
#include "schedule/PlatformRunner.h"
#include "service/Service.h"

#include <QStringBuilder>

namespace jobwheel::cli {
namespace {

constexpr qsizetype mostRejectionsTold = 5;

} // namespace

RunWatcher::RunWatcher(Service& service)
{
    connect(&service.runner(), &PlatformRunner::runStarted, this, [this](const Run& run) {
        m_sourcesTotal += run.sourcesTotal;
        showProgress();
    });
    connect(&service.runner(), &PlatformRunner::runFinished, this, [this](const Run& run) {
        m_finished.insert(run.id, run);
        m_loop.quit();
    });
    connect(&service.scraper(), &SourceScraper::sourceScraped, this,
            [this](const QString& /*platform*/, RunTrigger /*trigger*/, const SourceResult& result) {
                noteSource(result);
            });
    connect(&service.scraper(), &SourceScraper::detailProgress, this,
            [this](const QString& /*sourceId*/, int done, int total) {
                showProgress(QStringLiteral(", detail page %1 of %2").arg(done).arg(total));
            });
}

QList<Run> RunWatcher::waitForRuns(const QStringList& runIds)
{
    QList<Run> runs;
    for (const QString& id : runIds) {
        while (!m_finished.contains(id))
            m_loop.exec();
        runs << m_finished.value(id);
    }
    m_progress.show({});
    return runs;
}

void RunWatcher::noteSource(const SourceResult& result)
{
    ++m_sourcesDone;
    m_found += result.found;
    if (result.outcome != SourceOutcome::Ok && result.outcome != SourceOutcome::Empty)
        tell(printable(result.url % u": " % nameOf(result.outcome) % u": " % result.message));
    for (const Rejection& rejection : result.rejections.mid(0, mostRejectionsTold))
        tellRejected(rejection);
    showProgress();
}

void RunWatcher::showProgress(const QString& detail)
{
    m_progress.show(u"Scraping: " % QString::number(m_sourcesDone) % u" of " % counted(m_sourcesTotal, "source") %
                    u" done, " % counted(m_found, "posting") % detail);
}

} // namespace jobwheel::cli

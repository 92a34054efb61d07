#include "pages/overview/SummaryCards.h"

#include "base/Text.h"
#include "widgets/Controls.h"
#include "widgets/Format.h"

namespace jobwheel::gui {

SummaryCards::SummaryCards()
    : m_health(new StatCard("healthCard", tr("Health"))), m_running(new StatCard("runningCard", tr("Running now"))),
      m_postings(new StatCard("postingsCard", tr("Active postings"))), m_queue(new StatCard("queueCard", tr("Queue")))
{
    setLayout(rowOf({m_health, m_running, m_postings, m_queue}));
    layout()->setSpacing(12);
}

void SummaryCards::showHealth(const QList<Concern>& concerns, bool moreExist)
{
    if (concerns.isEmpty())
        return m_health->display({Tone::Good, tr("All is well")}, tr("Nothing needs attention."));
    const Concern& worst = concerns.first();
    const int count = static_cast<int>(concerns.size());
    m_health->display(
        {worst.subject.tone, moreExist ? tr("Over %1 problems").arg(count) : tr("%Ln problem(s)", nullptr, count)},
        shortened(tr("%1: %2").arg(shortened(worst.subject.text, 30), worst.problem), 60));
}

void SummaryCards::showPlatforms(const QList<PlatformStatus>& platforms)
{
    QStringList running;
    const PlatformStatus* next = nullptr;
    qint64 postings = 0;
    int sources = 0;
    for (const PlatformStatus& platform : platforms) {
        postings += platform.activePostings;
        sources += platform.sources;
        if (platform.running)
            running << platform.name;
        if (platform.enabled && platform.timerSources > 0 && platform.nextRunAt &&
            (!next || platform.nextRunAt < next->nextRunAt))
            next = &platform;
    }
    if (!running.isEmpty())
        m_running->display({Tone::Busy, tr("%Ln platform(s)", nullptr, static_cast<int>(running.size()))},
                           shortened(Format::list(running), 60));
    else
        m_running->display({Tone::Idle, tr("Idle")},
                           next ? tr("Next: %1, %2").arg(next->name, Format::countdown(*next->nextRunAt))
                                : tr("No timer is set."));
    m_postings->display({Tone::None, Format::count(postings)}, tr("From %Ln source(s)", nullptr, sources));
}

void SummaryCards::showQueue(const Result<QueueStatus>& queue)
{
    const bool measured = queue && queue->enabled && queue->depth && queue->maxDepth > 0;
    m_queue->setLevel(measured
                          ? std::optional(static_cast<double>(*queue->depth) / static_cast<double>(queue->maxDepth))
                          : std::nullopt);
    if (!queue)
        return m_queue->display({Tone::Warning, tr("Unknown")}, shortened(queue.error().message, 60));
    if (!queue->enabled)
        return m_queue->display({Tone::Idle, tr("Off")}, tr("Postings are stored, not sent."));
    const QString pending = Format::count(queue->pending);
    if (!measured)
        return m_queue->display({Tone::Bad, tr("Disconnected")}, tr("%1 pending").arg(pending));
    m_queue->display({queue->backpressure ? Tone::Warning : Tone::Good,
                      tr("%1 of %2").arg(Format::count(*queue->depth), Format::count(queue->maxDepth))},
                     (queue->backpressure ? tr("Backpressure: %1 pending") : tr("%1 pending")).arg(pending));
}

} // namespace jobwheel::gui

#include "client/FailureWatcher.h"

namespace jobwheel::gui {
namespace {

/// A broken source on a quick ring fails on every lap.
constexpr Duration ringNoticeGap = 10min;

} // namespace

FailureWatcher::FailureWatcher(Link& link)
    : m_poll(link.api(), [this](Result<RunPage> page) {
          if (page)
              receive(page->runs);
      })
{
    connect(&link, &Link::ticked, this, [this] { m_poll.fetch({"/runs", {{"status", "failed"}, {"limit", "50"}}}); });
}

void FailureWatcher::receive(const QList<Run>& runs)
{
    QSet<QString> ids;
    for (const Run& run : runs) {
        ids << run.id;
        if (!m_known || m_known->contains(run.id))
            continue;
        if (run.trigger == RunTrigger::Ring) {
            if (run.startedAt - m_lastRingNotice.value(run.platform) < ringNoticeGap)
                continue;
            m_lastRingNotice[run.platform] = run.startedAt;
        }
        emit runFailed(run);
    }
    m_known = ids;
}

} // namespace jobwheel::gui

#pragma once

#include "pages/overview/Attention.h"
#include "widgets/Card.h"

namespace jobwheel::gui {

/// The row of figures at the top of the overview.
class SummaryCards : public QWidget
{
    Q_OBJECT
public:
    SummaryCards();

    void showHealth(const QList<Concern>& concerns, bool moreExist);
    void showPlatforms(const QList<PlatformStatus>& platforms);
    void showQueue(const Result<QueueStatus>& queue);

private:
    StatCard* m_health;
    StatCard* m_running;
    StatCard* m_postings;
    StatCard* m_queue;
};

} // namespace jobwheel::gui

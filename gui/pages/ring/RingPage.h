#pragma once

#include "pages/Page.h"

namespace jobwheel::gui {

class BarChart;
class RingDial;

/// Each ring with its hand, and how evenly the sources are being pushed.
class RingPage : public Page
{
    Q_OBJECT
public:
    RingPage(Link& link, Navigation& navigation);

private:
    void refresh() override;
    void receive(const Result<RingStatus>& status);
    void showDials(const QList<RingState>& rings);
    void showRates(const RingStatus& status);
    void showHosts(const QList<OverloadedHost>& hosts);
    void animate();

    StatCard* m_size;
    StatCard* m_rate;
    StatCard* m_queued;
    Notice* m_problem;
    Notice* m_hosts;
    QLabel* m_state;
    QBoxLayout* m_dialRow;
    QList<RingDial*> m_dials;
    BarChart* m_chart;
    QTimer m_frames;
    Poll<RingStatus> m_poll;
};

} // namespace jobwheel::gui

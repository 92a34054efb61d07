#pragma once

#include "model/Status.h"

#include <QElapsedTimer>
#include <QWidget>

namespace jobwheel::gui {

/// One ring as a clock face: a tick for each source, and a hand that goes on moving between reports.
class RingDial : public QWidget
{
    Q_OBJECT
public:
    RingDial();

    void setRing(const RingState& ring);
    /// Moves the hand to where it should be by now.
    void advance();
    /// From 0 to 1.
    [[nodiscard]] double hand() const { return m_hand; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect face() const;
    [[nodiscard]] QStringList captions() const;
    void paintFace(QPainter& painter) const;

    RingState m_ring;
    QElapsedTimer m_sinceReport;
    double m_hand = 0;
};

} // namespace jobwheel::gui

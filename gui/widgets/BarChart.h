#pragma once

#include <QWidget>

namespace jobwheel::gui {

/// Counts over time, with an optional line to compare them with.
class BarChart : public QWidget
{
    Q_OBJECT
public:
    struct Bar {
        QString label;
        qint64 value = 0;
        bool operator==(const Bar&) const = default;
    };

    BarChart(const QString& name, const QString& title);

    /// `emptyText` is shown if no bar has a height.
    void setBars(const QList<Bar>& bars, const QString& emptyText);
    void setReference(double value, const QString& label);
    [[nodiscard]] const QList<Bar>& bars() const { return m_bars; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] qint64 highest() const;
    [[nodiscard]] qint64 gridStep() const;
    [[nodiscard]] QRectF plotArea() const;
    void paintBars(QPainter& painter, const QRectF& plot, double scale) const;

    QList<Bar> m_bars;
    QString m_emptyText;
    double m_reference = 0;
    QString m_referenceLabel;
};

} // namespace jobwheel::gui

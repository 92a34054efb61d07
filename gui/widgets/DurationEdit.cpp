#include "widgets/DurationEdit.h"

#include "widgets/Controls.h"

#include <QSpinBox>

namespace jobwheel::gui {

DurationEdit::DurationEdit(const QString& title, Duration initial)
    : m_value(initial), m_amount(new QSpinBox), m_unit(new QComboBox)
{
    static constexpr std::array<Duration, 4> units{1s, 1min, 1h, 24h};
    m_amount->setObjectName("amount");
    m_amount->setAccessibleName(title);
    m_amount->setRange(1, 999'999);
    m_unit->setObjectName("unit");
    m_unit->setAccessibleName(tr("Unit"));
    m_unit->addItems({tr("seconds"), tr("minutes"), tr("hours"), tr("days")});

    int unit = units.size() - 1;
    while (unit > 0 && initial % units.at(unit) != 0s)
        --unit;
    m_unit->setCurrentIndex(unit);
    m_amount->setValue(static_cast<int>(initial / units.at(unit)));

    const auto take = [this] { m_value = m_amount->value() * units.at(m_unit->currentIndex()); };
    const auto limit = [this] {
        m_amount->setMaximum(
            static_cast<int>(std::min<qint64>(999'999, 24h * 3650 / units.at(m_unit->currentIndex()))));
    };
    limit();
    connect(m_unit, &QComboBox::currentIndexChanged, this, limit);
    connect(m_amount, &QSpinBox::valueChanged, this, take);
    connect(m_unit, &QComboBox::currentIndexChanged, this, take);
    setLayout(rowOf({m_amount, m_unit}));
    setFocusProxy(m_amount);
}

} // namespace jobwheel::gui

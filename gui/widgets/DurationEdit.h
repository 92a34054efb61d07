#pragma once

#include "base/Time.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace jobwheel::gui {

/// A whole number and its unit, from seconds to days.
class DurationEdit : public QWidget
{
    Q_OBJECT
public:
    DurationEdit(const QString& title, Duration initial);

    /// Exactly the initial value until the operator changes it.
    [[nodiscard]] Duration value() const { return m_value; }

private:
    Duration m_value;
    QSpinBox* m_amount;
    QComboBox* m_unit;
};

} // namespace jobwheel::gui

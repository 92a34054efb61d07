#pragma once

#include "base/Enum.h"

#include <QColor>

namespace jobwheel::gui {

enum class Theme { System, Light, Dark };

constexpr auto enumNames(Theme /*tag*/)
{
    return std::array{"system", "light", "dark"};
}

/// How a state should strike the eye. Each has its own shape as well as its own colour.
enum class Tone { None, Good, Warning, Bad, Busy, Idle };

/// A state in words, with its tone.
struct Mark {
    Tone tone = Tone::None;
    QString text;
};

void applyTheme(Theme theme);

/// For the theme in force.
QColor colourOf(Tone tone);
QColor blend(const QColor& from, const QColor& to, float share);

} // namespace jobwheel::gui

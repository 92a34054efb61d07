#pragma once

#include "shell/Language.h"
#include "widgets/Theme.h"

#include <QSettings>

namespace jobwheel::gui {

/// A saved choice among an enum's values; its first value where none is saved.
template <NamedEnum E>
E preference(const QString& key)
{
    return enumFromName<E>(QSettings().value(key).toString()).value_or(E{});
}

struct Appearance {
    Theme theme = preference<Theme>("theme");
    Language language = preference<Language>("language");
};

} // namespace jobwheel::gui

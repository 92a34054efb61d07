#pragma once

// The flags that describe a source, and the names of platforms as people type them.

#include "cli/Command.h"
#include "model/Source.h"

namespace jobwheel::cli {

Flag countryFlag();
Flag optionsFlag();
QList<Flag> sourceFlags();

/// The names of the source's fields that were given as flags.
QStringList givenSourceFields(const Arguments& arguments);

/// Checked, apart from what depends on the platform. `url` may be empty, for a command that fetches nothing.
Source sourceFrom(const Arguments& arguments, const QString& url);

/// The registry's name. An unknown one ends the command, listing those that exist.
QString platformNamed(const QString& name);
/// Without repeats.
QStringList platformsNamed(const QStringList& names);

} // namespace jobwheel::cli

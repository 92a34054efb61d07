#pragma once

#include "cli/Command.h"

namespace jobwheel::cli {

QString overviewHelp(const QList<Command>& commands);
QString commandHelp(const Command& command);

/// Broken between words to suit an 80-column terminal. Lines after the first start with `indent` spaces.
QString wrapped(const QString& text, qsizetype indent = 0);

} // namespace jobwheel::cli

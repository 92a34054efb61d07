#pragma once

#include "cli/Command.h"

namespace jobwheel::cli {

/// Runs the command that `words`, the program's arguments, name.
ExitCode runCommandLine(const QStringList& words);

} // namespace jobwheel::cli

#pragma once

#include "base/Result.h"

namespace jobwheel {

/// The string literals that a script hands to `document.write`, unescaped and joined. Nothing is run.
/// Fails if the script ends inside one.
Result<QString> htmlWrittenBy(QStringView script);

} // namespace jobwheel

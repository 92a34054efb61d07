#pragma once

#include "service/sourcefile/SourceFile.h"

namespace jobwheel {

/// None if the text is not JSON at all.
std::optional<SourceFile> readJsonSources(const QString& text);

} // namespace jobwheel

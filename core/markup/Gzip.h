#pragma once

#include "base/Result.h"

#include <QByteArray>

namespace jobwheel {

constexpr qsizetype largestUnpackedSize = qsizetype(64) << 20;

/// Unpacks a gzip file and passes anything else through. TooLarge over the limit; LayoutChanged if it is damaged.
Result<QByteArray> gunzipped(const QByteArray& bytes);

} // namespace jobwheel

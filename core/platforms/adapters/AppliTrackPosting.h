#pragma once

#include "model/RawPosting.h"

namespace jobwheel {

/// `html` runs from one posting's `ul` to the next one's. The board's address and state may be empty.
RawPosting readAppliTrackPosting(const QString& html, const QString& boardAddress, const QString& state);

} // namespace jobwheel

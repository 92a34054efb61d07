#pragma once

#include "base/Result.h"
#include "model/SourceHealth.h"

namespace jobwheel {

SourceOutcome outcomeOf(ErrorKind kind);

/// What one scrape showed, beside its result.
struct Observation {
    bool closingHeld = false;
    int activePostings = 0;
    std::optional<QList<FieldCoverage>> coverage; ///< Unset: as before.
};

SourceHealth nextHealth(const SourceHealth& before, const SourceResult& result, const Observation& seen, Instant now);

/// The ring for a source with an interval: slower while it keeps failing, and following its changes if it has bounds.
Duration nextRingInterval(const SourceStatus& before, const SourceHealth& after);

/// Only when a source turns blocked or broken, or recovers.
std::optional<AlertEvent> alertFor(const SourceHealth& before, const SourceHealth& after);

} // namespace jobwheel

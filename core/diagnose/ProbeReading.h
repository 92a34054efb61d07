#pragma once

#include "base/Result.h"
#include "diagnose/VerdictTable.h"

namespace jobwheel {

/// What one probe saw, without the page itself.
struct ProbeReading {
    Probe probe;
    std::optional<BlockSign> block;
    QString vendor;                     ///< By its presence alone.
    std::optional<qsizetype> textBytes; ///< Of an HTML page that was served.
    bool hasJobData = false;
    bool hasScripts = false;
};

/// In the order of ProbeName.
using ProbeReadings = std::array<ProbeReading, 5>;

ProbeReading readProbe(ProbeName name, const Result<HttpReply>& outcome, Duration took);

/// Sets each probe beside the others, since a shell shows only next to the page that a browser made of it, and rules.
Diagnosis diagnosisOf(ProbeReadings readings);

} // namespace jobwheel

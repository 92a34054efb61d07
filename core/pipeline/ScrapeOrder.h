#pragma once

#include "model/Run.h"
#include "store/LeaseStore.h"

namespace jobwheel {

struct ScrapeSettings {
    Duration timeout = 1h;
    Duration detailRefresh = 24h * 7; ///< How long an unchanged row's detail page is trusted.
    int detailsAtOnce = 4;
    bool raiseAlerts = false;
};

/// One source, for one run.
struct ScrapeOrder {
    QString sourceId;
    RunTrigger trigger = RunTrigger::Ring;
    QString runId;                      ///< Empty on the ring, which keeps a run only if something changed.
    std::optional<Lease> platformLease; ///< Writes need it too.
};

} // namespace jobwheel

#pragma once

#include "base/Time.h"

namespace jobwheel {

struct ScheduleSettings {
    Duration frequency = 6h; ///< A platform's period until its row says otherwise.
    Duration stagger = 15s;
    int maxConcurrent = 3;
    int sourcesAtOnce = 8; ///< Within one run.
    int maxRetries = 3;
    Duration lockTimeout = 30s;
    Duration runTimeout = 1h;
};

} // namespace jobwheel

#include "pipeline/ClosingGuard.h"

namespace jobwheel {

Closings guardClosings(const QList<PostingState>& missing, int activeCount, bool doubtful)
{
    constexpr int smallestGuardedSource = 10;
    constexpr int agreeingRuns = 3;
    const bool suspicious = doubtful || (activeCount >= smallestGuardedSource && missing.size() * 2 > activeCount);
    Closings closings;
    for (const PostingState& posting : missing)
        (suspicious && posting.missedRuns + 1 < agreeingRuns ? closings.held : closings.close) << posting.id;
    return closings;
}

} // namespace jobwheel

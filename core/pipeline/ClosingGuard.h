#pragma once

#include "store/PostingStore.h"

namespace jobwheel {

struct Closings {
    QList<qint64> close;
    QList<qint64> held;
};

/// `missing` are the postings with evidence against them. If they are more than half of a source with ten or more,
/// or the listing is `doubtful`, each closes only when it has been missing for three runs in a row.
Closings guardClosings(const QList<PostingState>& missing, int activeCount, bool doubtful);

} // namespace jobwheel

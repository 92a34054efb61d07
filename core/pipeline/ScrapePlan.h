#pragma once

#include "platforms/Listing.h"
#include "store/BarrenPageStore.h"
#include "store/PageCheckStore.h"
#include "store/PostingStore.h"

namespace jobwheel {

/// What is stored about one source.
struct KnownJobs {
    QHash<QString, PostingState> postings;
    QHash<QString, BarrenPage> barren;
    QHash<QString, PageFinding> findings; ///< Only for a listing that cannot prove itself complete.

    [[nodiscard]] int activeCount() const;
    [[nodiscard]] bool isActive(const QString& externalId) const;
    /// The stored copy of an id if there is one, which takes no more memory.
    [[nodiscard]] QString sharedId(const QString& externalId) const;
};

/// What a listing calls for, given what is stored.
struct ScrapePlan {
    /// New or changed rows, then pages that are due again, then those that gave nothing. Least recently read first.
    JobList toRead;
    int unchanged = 0;
    int over = 0;            ///< Still listed, but closed on the word of their own pages.
    int activeButBarren = 0; ///< Among the rows that are passed over.
    QList<qint64> returned;  ///< Closed, but listed again as they were.
    QStringList absent;      ///< Active, but not listed.
    QStringList unlistedBarren;
    std::optional<Instant> nextDetailDue; ///< Among the rows that are passed over.

    void noteDue(Instant due) { nextDetailDue = std::min(due, nextDetailDue.value_or(due)); }
};

struct PlanTerms {
    Hash readingKey = 0; ///< Mixed into each row's hash, so that a new adapter or new settings read every row again.
    Instant now;
    Duration detailRefresh{};
    std::optional<Instant> detailsSince; ///< Of the run that this one goes on from.
};

ScrapePlan planScrape(JobList jobs, const KnownJobs& known, const PlanTerms& terms);

/// Between three quarters of `refresh` and all of it, so that pages that were read together do not fall due together.
Instant detailDueAt(const QString& externalId, Instant readAt, Duration refresh);

/// With the next run at first, since the site may only have been down, and less often the longer it stays barren.
Instant barrenDueAt(const QString& externalId, const BarrenPage& page, Duration refresh);

} // namespace jobwheel

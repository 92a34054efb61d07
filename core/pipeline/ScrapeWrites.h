#pragma once

#include "pipeline/ClosingGuard.h"
#include "pipeline/ScrapeOrder.h"
#include "store/BarrenPageStore.h"
#include "store/SourceStore.h"

namespace jobwheel {

/// A source and, unless the scrape must pass it over, its lease.
struct SourceClaim {
    ScrapeOrder order;
    StoredSource source;
    std::optional<Lease> lease;
    QString refusal;
};

struct PostingBatch {
    QList<PostingRecord> records;
    QHash<QString, BarrenPage> barren;
    QStringList noLongerBarren;

    [[nodiscard]] qsizetype size() const { return records.size() + barren.size(); }
};

/// All that is committed when a source's scrape ends.
struct ScrapeEnding {
    SourceResult result;
    Instant startedAt;
    PostingBatch batch;
    QList<qint64> returned;
    Closings closings;
    ListingMemo memo;
};

// The transactions of one scrape. Each that writes checks its leases first, so a node that lost one changes nothing.

SourceClaim claimSource(Session& session, const ScrapeOrder& order, const QString& node, Duration timeout, Instant now);
SaveCounts saveBatch(Session& session, const SourceClaim& claim, const PostingBatch& batch, Instant now);

/// Also updates the source's health and ring, records the result and frees the lease. Returns the final counts.
SourceResult endScrape(Session& session, const SourceClaim& claim, const ScrapeEnding& ending, bool raiseAlerts,
                       Instant now);

/// For a source that was passed over: leaves it as it is.
void recordSkip(Session& session, const SourceClaim& claim, const SourceResult& result);

void addCounts(SourceResult& result, const SaveCounts& counts);

} // namespace jobwheel

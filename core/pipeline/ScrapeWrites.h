#pragma once

#include "pipeline/ScrapeOrder.h"
#include "pipeline/closing/ClosingGuard.h"
#include "store/BarrenPageStore.h"
#include "store/ListingPageStore.h"
#include "store/PageCheckStore.h"
#include "store/SourceStore.h"

namespace jobwheel {

/// A source and, unless the scrape must pass it over, its lease.
struct SourceClaim {
    ScrapeOrder order;
    StoredSource source;
    std::optional<Lease> lease;
    QString refusal;
    SourceTurn turn;
    KeptPages kept;
};

struct PostingBatch {
    QList<PostingRecord> records;
    QHash<QString, BarrenPage> barren;
    QStringList noLongerBarren;
    QHash<QString, QString> listedIds; ///< By external id.
    QHash<QString, std::optional<PageFinding>> findings;
    qsizetype thousands = 0; ///< Of characters in each description, which is in memory several times over.

    /// In rows, of which a long advert counts as several.
    [[nodiscard]] qsizetype size() const { return records.size() + barren.size() + thousands; }
};

/// All that is committed when a source's scrape ends.
struct ScrapeEnding {
    SourceResult result;
    Instant startedAt;
    PostingBatch batch;
    QList<qint64> returned;
    Closings closings;
    ListingMemo memo;
    KeptPages kept;
    SourceResult counted; ///< What its batches have added to the run already.

    /// It changes no posting.
    [[nodiscard]] bool isQuiet() const;
};

// The transactions of one scrape. Each that writes checks its leases first, so a node that lost one changes nothing.

SourceClaim claimSource(Session& session, const ScrapeOrder& order, const QString& node, Duration timeout, Instant now);
SaveCounts saveBatch(Session& session, const SourceClaim& claim, const PostingBatch& batch, Instant now);

/// Also updates the source's health and ring, records the result and frees the lease. Returns the final counts.
SourceResult endScrape(Session& session, const SourceClaim& claim, const ScrapeEnding& ending,
                       const ScrapeSettings& settings, Instant now);

/// For a source that was passed over: leaves it as it is.
void recordSkip(Session& session, const SourceClaim& claim, const SourceResult& result, const SourceResult& counted);

void addCounts(SourceResult& result, const SaveCounts& counts);

} // namespace jobwheel

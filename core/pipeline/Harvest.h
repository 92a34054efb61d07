#pragma once

#include "pipeline/JobReader.h"
#include "pipeline/ListingReader.h"
#include "pipeline/ScrapePlan.h"
#include "pipeline/ScrapeWrites.h"

namespace jobwheel {

/// The bookkeeping of one listing: hands out the jobs to read, takes their readings, and says how it all ended.
/// Does no I/O.
class Harvest
{
public:
    Harvest(ListingRead read, KnownJobs known, const JobReader& reader, Hash readingKey, Instant now,
            Duration detailRefresh);

    /// Up to `count` jobs that need no request.
    QList<ListedJob> takeRows(qsizetype count);
    std::optional<ListedJob> takeRequest();
    [[nodiscard]] bool hasWork() const { return !m_rows.empty() || !m_requests.empty(); }
    [[nodiscard]] int requestsDone() const { return m_requestsDone; }
    [[nodiscard]] int requestsTotal() const { return m_requestsTotal; }

    void addRow(JobReading reading);
    void addRequested(const ListedJob& job, JobReading reading);

    [[nodiscard]] qsizetype batchSize() const { return m_batch.size(); }
    PostingBatch takeBatch();

    /// Once all is read. Fills in all but the source's name and the counts of writes.
    ScrapeEnding end();

private:
    void addFailure(ListedJob job, const Error& problem);
    void addGone(const ListedJob& job, const Error& problem);
    void addBarren(const ListedJob& job, const Error& problem);
    void rememberBarren(const QString& externalId, Hash rowHash);
    [[nodiscard]] bool rowsGaveNothing() const;
    void judge(ScrapeEnding& ending) const;
    void decideClosings(ScrapeEnding& ending);

    ListingRead m_read;
    KnownJobs m_known;
    Instant m_now;
    Duration m_detailRefresh;
    qsizetype m_listed;
    ScrapePlan m_plan;
    std::deque<ListedJob> m_rows;
    std::deque<ListedJob> m_requests;
    PostingBatch m_batch;
    SourceResult m_result;
    QHash<QString, Hash> m_gone; ///< Active postings whose pages are gone, with their rows' hashes.
    std::optional<Error> m_firstFailure;
    std::optional<Error> m_firstBarren;
    int m_requestsTotal = 0;
    int m_requestsDone = 0;
    int m_barren = 0;
    int m_failures = 0;
    int m_failuresInARow = 0;
    bool m_readAgain = false;
};

} // namespace jobwheel

#pragma once

#include "fetch/Fetcher.h"
#include "platforms/Listing.h"
#include "store/PostingRecord.h"

namespace jobwheel {

class AiParser;

enum class JobFate {
    Read,
    Rejected, ///< The normaliser refused it.
    Gone,     ///< Its own page says so.
    Moved,    ///< Its address leads to the list.
    Barren,   ///< A listed link whose page holds no posting, or may not be fetched.
    Twin,     ///< Another link of the listing leads to the same job.
    Failed,   ///< Its page could not be read this time.
};

struct JobReading {
    JobFate fate = JobFate::Read;
    QString externalId;
    QString url;
    std::optional<PostingRecord> record; ///< If it was read. With a zero row hash if it should be read again.
    Error problem;                       ///< If it was not.
    std::optional<ClosedReason> notice;  ///< If it is gone by its page's own words.
    QString listedId;                    ///< If it was known again as a stored posting, whose id it now has.
};

/// Each step of its reading keeps the job, and a copy would count the references to some fifty texts.
using SharedJob = std::shared_ptr<const ListedJob>;

Result<PostingRecord> recordOf(RawPosting raw, const Source& source, Instant readAt);

/// Turns one source's listed jobs into postings, parsing and normalising on workers.
class JobReader
{
public:
    /// `ai` may be null.
    JobReader(Fetcher& fetcher, AiParser* ai, const Source& source, Instant now);

    /// What the jobs' pages are fetched with. The listing is read with it too, so that its cookies reach them.
    [[nodiscard]] const FetchOptions& session() const { return m_options; }

    /// Whether the job takes a request of its own, for its page or to the AI parser.
    [[nodiscard]] bool needsRequest(const ListedJob& job) const;

    /// From the rows alone.
    void readRows(QList<ListedJob> jobs, QObject* context, Reply<QList<JobReading>> reply) const;

    /// With its requests. The reader must last as long as `context`.
    void readOne(const SharedJob& job, QObject* context, const std::function<void(JobReading)>& reply) const;

private:
    struct Draft;
    using DraftReply = std::function<void(Draft)>;

    void readPage(const SharedJob& job, const HttpReply& page, QObject* context, const DraftReply& reply) const;
    void draftFrom(RawPosting raw, const SharedJob& job, QObject* context, const DraftReply& reply) const;
    static void draftOnWorker(std::function<Draft()> make, const SharedJob& job, QObject* context,
                              const DraftReply& reply);

    Fetcher& m_fetcher;
    AiParser* m_ai;
    std::shared_ptr<const Source> m_source;
    FetchOptions m_options;
    Instant m_now;
    bool m_fillGaps;
};

} // namespace jobwheel

#include "pipeline/JobReader.h"

#include "ai/AiParser.h"
#include "base/Worker.h"
#include "discover/Prospect.h"
#include "pipeline/DetailFetch.h"
#include "pipeline/ListingReader.h"
#include "pipeline/closing/PageSigns.h"
#include "pipeline/identity/Identities.h"

namespace jobwheel {

namespace {

JobReading unread(JobFate fate, const ListedJob& job, Error problem)
{
    return {fate, job.raw.externalId, job.raw.url, std::nullopt, std::move(problem)};
}

JobReading unreadBecause(const ListedJob& job, const Error& problem)
{
    if (problem.kind == ErrorKind::NotFound)
        return unread(JobFate::Gone, job, problem);
    const bool onlyALink = job.raw.title.isEmpty();
    const bool lasting = problem.kind == ErrorKind::LayoutChanged || problem.kind == ErrorKind::RobotsRefused;
    return unread(onlyALink && lasting ? JobFate::Barren : JobFate::Failed, job, problem);
}

/// A link with a visitor's token in it may not work for the next visitor.
QString lastingAddressOf(const RawPosting& raw)
{
    if (raw.canonicalUrl.isEmpty() || raw.canonicalUrl == raw.url)
        return raw.url;
    const JobLink link(raw.url);
    const JobLink own(raw.canonicalUrl);
    const bool sameJob = own.plain == link.plain || (!own.ownNumber.isEmpty() && own.ownNumber == link.ownNumber);
    return link.hasToken && !own.hasToken && sameJob ? raw.canonicalUrl : raw.url;
}

/// A list's own word is enough for a vacancy whose link leads where no later run could go either.
bool standsWithoutPage(const ListedJob& job, const Result<HttpReply>& page)
{
    const auto failed = [&](ErrorKind kind) { return !page && page.error().kind == kind; };
    // A file that is shared only within the school is no sign that the site has shut us out.
    const bool isPrivate =
        (failed(ErrorKind::Blocked) || (page && page->status == 401)) && namesDocument(QUrl(job.raw.url));
    return job.raw.readBy > ReadBy::Rules && (isPrivate || failed(ErrorKind::RobotsRefused) ||
                                              failed(ErrorKind::AddressRefused) || failed(ErrorKind::TooLarge));
}

JobReading unreadBySign(const ListedJob& job, const PageSign& sign)
{
    if (sign.leadsToList)
        return unread(JobFate::Moved, job, {ErrorKind::LayoutChanged, job.raw.url + " leads to the list of jobs", {}});
    JobReading reading =
        unread(JobFate::Gone, job, {ErrorKind::NotFound, job.raw.url + " says that the job is over", {}});
    reading.notice = sign.over;
    return reading;
}

JobReading normalised(RawPosting raw, const ListedJob& job, const Source& source, Instant now)
{
    raw.externalId = job.raw.externalId;
    raw.url = lastingAddressOf(raw);
    Result<PostingRecord> record = recordOf(std::move(raw), source, now);
    if (!record)
        return unread(JobFate::Rejected, job, record.error());
    JobReading reading{JobFate::Read, job.raw.externalId, job.raw.url, std::move(*record), {}};
    reading.record->rowHash = job.rowHash;
    if (job.detail)
        reading.record->detailAt = now;
    return reading;
}

} // namespace

Result<PostingRecord> recordOf(RawPosting raw, const Source& source, Instant readAt)
{
    PackedRaw stored = PackedRaw::of(raw, readAt);
    Result<PostingRecord> record = derive(raw, readAt, source.platform, SourceFacts::of(source));
    if (record)
        record->raw = std::move(stored);
    return record;
}

struct JobReader::Draft {
    JobReading reading;
    std::optional<RawPosting> raw; ///< What it was made from, if the AI parser may be asked for more.

    static Draft of(Result<RawPosting> raw, const ListedJob& job, const Source& source, Instant now, bool keepRaw)
    {
        if (!raw)
            return {unreadBecause(job, raw.error())};
        std::optional<RawPosting> kept = keepRaw ? std::optional(*raw) : std::nullopt;
        return {normalised(std::move(*raw), job, source, now), std::move(kept)};
    }
};

JobReader::JobReader(Fetcher& fetcher, AiParser* ai, const Source& source, Instant now)
    : m_fetcher(fetcher), m_ai(ai), m_source(std::make_shared<Source>(source)), m_options(fetchOptionsFor(source)),
      m_now(now), m_fillGaps(ai != nullptr && source.commonOptions().ai)
{
}

bool JobReader::needsRequest(const ListedJob& job) const
{
    return job.detail || m_fillGaps;
}

void JobReader::readRows(QList<ListedJob> jobs, QObject* context, Reply<QList<JobReading>> reply) const
{
    auto readAll = [jobs = std::move(jobs), source = m_source, now = m_now] {
        QList<JobReading> readings;
        readings.reserve(jobs.size());
        for (const ListedJob& job : jobs)
            readings << normalised(job.raw, job, *source, now);
        return readings;
    };
    runOnWorker<QList<JobReading>>(context, std::move(readAll), std::move(reply));
}

void JobReader::readOne(const SharedJob& job, QObject* context, const std::function<void(JobReading)>& reply) const
{
    const DraftReply complete = [=, this](Draft draft) {
        if (!draft.raw || !draft.reading.record)
            return reply(std::move(draft.reading));
        m_ai->fillGaps(*draft.raw, draft.reading.record->posting, context,
                       [=, this, byRules = draft.reading](Result<RawPosting> filled) mutable {
                           if (filled)
                               return draftFrom(*filled, job, context,
                                                [reply](Draft better) { reply(std::move(better.reading)); });
                           byRules.record->rowHash = 0;
                           reply(std::move(byRules));
                       });
    };
    if (!job->detail)
        return draftFrom(job->raw, job, context, complete);
    fetchDetail(m_fetcher, *job, m_options, context, [=, this](Result<HttpReply> page) {
        if (standsWithoutPage(*job, page))
            draftFrom(job->raw, job, context, complete);
        else if (page)
            readPage(job, *page, context, complete);
        else
            reply(unreadBecause(*job, page.error()));
    });
}

void JobReader::readPage(const SharedJob& job, const HttpReply& page, QObject* context, const DraftReply& reply) const
{
    const auto byRules = [job, page, source = m_source, now = m_now, keepRaw = m_fillGaps] {
        const auto endedBySign = [&]() -> std::optional<Draft> {
            // With several steps, the last is another address by design.
            const PageSign sign =
                signOf(page, job->detail && !job->nextStep ? job->detail->url : page.url, QUrl(source->url));
            return sign.over || sign.leadsToList ? std::optional(Draft{unreadBySign(*job, sign)}) : std::nullopt;
        };
        // Any site's page may carry a notice beside its posting. A vendor's is looked at only if it holds none.
        const bool signFirst = page.isSuccess() && readsAnySite(source->platform);
        if (std::optional<Draft> ended = signFirst ? endedBySign() : std::nullopt)
            return std::move(*ended);
        Draft draft = Draft::of(readDetail(*source, *job, page), *job, *source, now, keepRaw);
        if (!signFirst && draft.reading.problem.kind == ErrorKind::LayoutChanged)
            return endedBySign().value_or(draft);
        return draft;
    };
    draftOnWorker(byRules, job, context, [=, this](Draft draft) {
        if (m_ai == nullptr || draft.reading.fate != JobFate::Barren || job->raw.readBy == ReadBy::Schema)
            return reply(std::move(draft));
        m_ai->readPage(page, context, [=, this](Result<RawPosting> found) {
            if (found)
                return draftFrom(mergedWith(*found, job->raw), job, context, reply);
            reply(found.error().kind == ErrorKind::NotFound ? draft
                                                            : Draft{unread(JobFate::Failed, *job, found.error())});
        });
    });
}

void JobReader::draftFrom(RawPosting raw, const SharedJob& job, QObject* context, const DraftReply& reply) const
{
    draftOnWorker([raw = std::move(raw), job, source = m_source, now = m_now,
                   keepRaw = m_fillGaps] { return Draft::of(raw, *job, *source, now, keepRaw); },
                  job, context, reply);
}

void JobReader::draftOnWorker(std::function<Draft()> make, const SharedJob& job, QObject* context,
                              const DraftReply& reply)
{
    runOnWorker<Draft>(context, std::move(make), [job, reply](Result<Draft> made) {
        reply(made ? std::move(*made) : Draft{unreadBecause(*job, made.error())});
    });
}

} // namespace jobwheel

#include "pipeline/Harvest.h"

#include "pipeline/HealthRules.h"

namespace jobwheel {

namespace {

constexpr qsizetype mostRejectionsKept = 100;

/// After this many failed pages in a row, the site is left alone and the rest is carried over to the next run.
int failuresWorthRisking(ErrorKind kind)
{
    if (kind == ErrorKind::Blocked || kind == ErrorKind::RateLimited)
        return 1;
    // Single pages that always fail come first in every run, and must not keep the others from being read.
    return kind == ErrorKind::Network || kind == ErrorKind::Timeout ? 10 : 100;
}

} // namespace

Harvest::Harvest(ListingRead read, KnownJobs known, const JobReader& reader, Hash readingKey, Instant now,
                 Duration detailRefresh)
    : m_read(std::move(read)), m_known(std::move(known)), m_now(now), m_detailRefresh(detailRefresh),
      m_listed(m_read.listing.jobs.size()),
      m_plan(planScrape(std::move(m_read.listing.jobs), m_known, readingKey, now, detailRefresh))
{
    for (ListedJob& job : std::exchange(m_plan.toRead, {}))
        (reader.needsRequest(job) ? m_requests : m_rows).push_back(std::move(job));
    m_requestsTotal = static_cast<int>(m_requests.size());
    m_result.found = m_plan.unchanged;
}

QList<ListedJob> Harvest::takeRows(qsizetype count)
{
    QList<ListedJob> rows;
    for (; rows.size() < count && !m_rows.empty(); m_rows.pop_front())
        rows << std::move(m_rows.front());
    return rows;
}

std::optional<ListedJob> Harvest::takeRequest()
{
    if (m_requests.empty())
        return std::nullopt;
    ListedJob job = std::move(m_requests.front());
    m_requests.pop_front();
    return job;
}

PostingBatch Harvest::takeBatch()
{
    return std::exchange(m_batch, {});
}

void Harvest::addRow(JobReading reading)
{
    if (!reading.record) {
        ++m_result.rejected;
        if (m_result.rejections.size() < mostRejectionsKept)
            m_result.rejections.append({reading.externalId, reading.url, reading.problem.message});
        return;
    }
    ++m_result.found;
    if (const auto expiry = reading.record->posting.expiresAt; expiry > m_now)
        m_plan.noteDue(*expiry);
    m_readAgain = m_readAgain || reading.record->rowHash == 0;
    if (m_known.barren.contains(reading.externalId))
        m_batch.noLongerBarren << reading.externalId;
    m_batch.records << std::move(*reading.record);
}

void Harvest::addRequested(const ListedJob& job, JobReading reading)
{
    ++m_requestsDone;
    m_failuresInARow = reading.fate == JobFate::Failed ? m_failuresInARow + 1 : 0;
    if (job.detail)
        m_plan.noteDue(detailDueAt(job.raw.externalId, m_now, m_detailRefresh));
    switch (reading.fate) {
    case JobFate::Rejected:
        if (job.detail)
            rememberBarren(job.raw.externalId, job.rowHash);
        [[fallthrough]];
    case JobFate::Read: return addRow(std::move(reading));
    case JobFate::Gone: return addGone(job, reading.problem);
    case JobFate::Barren: return addBarren(job, reading.problem);
    case JobFate::Failed: addFailure(job, reading.problem);
    }
    if (m_failuresInARow >= failuresWorthRisking(reading.problem.kind)) {
        for (ListedJob& untried : std::exchange(m_requests, {}))
            addFailure(std::move(untried), reading.problem);
    }
}

void Harvest::addFailure(ListedJob job, const Error& problem)
{
    ++m_failures;
    m_firstFailure = m_firstFailure.value_or(problem);
    const auto stored = m_known.postings.constFind(job.raw.externalId);
    const bool wasGone = m_known.barren.contains(job.raw.externalId);
    if (stored != m_known.postings.cend() && stored->detailAt) {
        // What its page gave before stays as it is.
        m_result.found += wasGone ? 0 : 1;
        if (stored->canReopen(m_now) && !wasGone)
            m_plan.returned << stored->id;
    } else if (!job.raw.title.isEmpty()) {
        // The row alone is better than nothing. Without a hash, its page is tried again next time.
        job.detail.reset();
        job.rowHash = 0;
        m_rows.push_back(std::move(job));
    }
}

void Harvest::addGone(const ListedJob& job, const Error& problem)
{
    const auto stored = m_known.postings.constFind(job.raw.externalId);
    const bool pageWasRead = stored != m_known.postings.cend() && stored->detailAt;
    // A page that has never answered says less than the list that has just named the job.
    if (!pageWasRead && !job.raw.title.isEmpty())
        return addFailure(job, problem);
    if (pageWasRead && stored->status == PostingStatus::Active)
        m_gone.insert(job.raw.externalId, job.rowHash);
    else
        rememberBarren(job.raw.externalId, job.rowHash);
}

void Harvest::addBarren(const ListedJob& job, const Error& problem)
{
    ++m_barren;
    m_firstBarren = m_firstBarren.value_or(problem);
    m_plan.activeButBarren += m_known.isActive(job.raw.externalId) ? 1 : 0;
    // Asking robots.txt again costs the site nothing.
    if (problem.kind == ErrorKind::RobotsRefused)
        m_readAgain = true;
    else
        rememberBarren(job.raw.externalId, job.rowHash);
}

void Harvest::rememberBarren(const QString& externalId, Hash rowHash)
{
    const BarrenPage before = m_known.barren.value(externalId);
    const BarrenPage page{rowHash, before.rowHash == rowHash ? before.since : m_now, m_now};
    m_batch.barren.insert(externalId, page);
    m_plan.noteDue(barrenDueAt(externalId, page, m_detailRefresh));
}

/// This shows a fault, unless the site has said of the rows that they are gone.
bool Harvest::rowsGaveNothing() const
{
    return m_listed > 0 && m_result.found == 0 && m_gone.isEmpty();
}

ScrapeEnding Harvest::end()
{
    ScrapeEnding ending{.result = m_result, .returned = m_plan.returned};
    judge(ending);
    if (!isFailure(ending.result.outcome))
        decideClosings(ending);
    ending.batch = takeBatch();
    return ending;
}

void Harvest::decideClosings(ScrapeEnding& ending)
{
    const bool whole = m_read.listing.cutOff.isEmpty();
    QList<PostingState> missing = whole && !m_read.listing.latestOnly ? m_plan.absent : QList<PostingState>();
    for (auto gone = m_gone.cbegin(); gone != m_gone.cend(); ++gone)
        missing << m_known.postings.value(gone.key());
    ending.closings = guardClosings(missing, m_known.activeCount(), rowsGaveNothing());
    for (auto gone = m_gone.cbegin(); gone != m_gone.cend(); ++gone) {
        if (!ending.closings.held.contains(m_known.postings.value(gone.key()).id))
            rememberBarren(gone.key(), *gone);
    }
    if (whole)
        m_batch.noLongerBarren << m_plan.unlistedBarren;

    if (!ending.closings.held.isEmpty()) {
        ending.result.message =
            QStringLiteral("%1 of %2 postings have gone at once; they close when three runs in a row agree. %3")
                .arg(missing.size())
                .arg(m_known.activeCount())
                .arg(ending.result.message)
                .trimmed();
    } else if (m_read.memo && m_failures == 0 && !m_readAgain) {
        ending.memo = *m_read.memo;
        ending.memo.validUntil = m_plan.nextDetailDue;
    }
}

void Harvest::judge(ScrapeEnding& ending) const
{
    SourceResult& result = ending.result;
    const auto set = [&](SourceOutcome outcome, const QString& message) {
        result.outcome = outcome;
        result.message = message;
    };
    if (rowsGaveNothing()) {
        if (m_firstFailure)
            return set(outcomeOf(m_firstFailure->kind), m_firstFailure->message);
        if (result.rejected > 0)
            return set(SourceOutcome::LayoutChanged, "Every row was rejected: " + result.rejections.first().reason);
        if (m_known.postings.isEmpty() || m_plan.activeButBarren > 0)
            return m_firstBarren ? set(outcomeOf(m_firstBarren->kind), m_firstBarren->message)
                                 : set(SourceOutcome::LayoutChanged, "None of the listed pages holds a posting");
    }
    if (!m_read.listing.cutOff.isEmpty())
        set(SourceOutcome::Incomplete, "The listing is cut off, so it closes nothing: " + m_read.listing.cutOff);
    else if (m_firstFailure)
        set(SourceOutcome::Incomplete, QStringLiteral("%1 of %2 detail pages are left for the next run: %3")
                                           .arg(m_failures)
                                           .arg(m_requestsTotal)
                                           .arg(m_firstFailure->message));
    else if (result.found == 0)
        set(SourceOutcome::Empty, "The board lists no jobs");
    else if (m_firstBarren)
        set(SourceOutcome::Ok, QStringLiteral("%1 of the listed pages gave no posting, and will be tried again: %2")
                                   .arg(m_barren)
                                   .arg(m_firstBarren->message));
}

} // namespace jobwheel

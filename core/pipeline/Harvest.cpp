#include "pipeline/Harvest.h"

namespace jobwheel {

namespace {

constexpr qsizetype mostRejectionsKept = 100;

} // namespace

Harvest::Harvest(HarvestStock stock, const JobReader& reader, const PlanTerms& terms)
    : m_read(std::move(stock.read)), m_known(std::move(stock.known)), m_identities(std::move(stock.identities)),
      m_terms(terms), m_listed(m_read.listing.jobs.size()),
      m_checksPages(stock.checksPages), m_batch{.listedIds = std::move(stock.listedIds)}
{
    m_listedUrls.reserve(m_checksPages ? m_listed : 0);
    for (qsizetype index = 0; m_checksPages && index < m_listed; ++index) {
        const ListedJob& job = m_read.listing.jobs.at(index);
        m_listedUrls << job.raw.url;
        if (m_read.listing.latestOnly && !job.detail)
            m_rowLinks.insert(m_known.sharedId(job.raw.externalId), job.raw.url);
    }
    m_plan = planScrape(std::move(m_read.listing.jobs), m_known, terms);
    while (!m_plan.toRead.isEmpty()) {
        ListedJob job = m_plan.toRead.takeFirst();
        if (reader.needsRequest(job))
            m_requests.add(std::move(job));
        else
            m_rows << std::move(job);
    }
    m_result.found = m_plan.unchanged;
}

QList<ListedJob> Harvest::takeRows(qsizetype count)
{
    QList<ListedJob> rows;
    while (rows.size() < count && !m_rows.isEmpty())
        rows << m_rows.takeFirst();
    return rows;
}

void Harvest::addRow(JobReading reading)
{
    if (!reading.record) {
        ++m_result.rejected;
        if (m_result.rejections.size() < mostRejectionsKept)
            m_result.rejections.append({reading.externalId, reading.url, reading.problem.message});
        return;
    }
    const auto stored = m_known.postings.constFind(reading.externalId);
    const bool differs = stored == m_known.postings.cend() ? m_identities->isInDoubt(reading.externalId)
                                                           : stored->rawHash != reading.record->raw.hash ||
                                                                 stored->postedAt != reading.record->posting.postedAt;
    if (differs)
        m_unsettled << std::move(reading);
    else
        addSettled(std::move(reading));
}

void Harvest::addSettled(JobReading reading)
{
    PostingRecord& record = reading.record.value();
    if (reading.fate == JobFate::Twin) {
        rememberBarren(reading.externalId, record.rowHash, BarrenCause::Twin);
        return;
    }
    // A row that stands in for its page leaves what is known of that page.
    if (m_known.barren.contains(reading.externalId) && (record.detailAt || record.rowHash != 0))
        m_batch.noLongerBarren << reading.externalId;
    ++m_result.found;
    if (const auto expiry = record.posting.expiresAt; expiry > m_terms.now)
        m_plan.noteDue(*expiry);
    m_readAgain = m_readAgain || record.rowHash == 0;
    if (!reading.listedId.isEmpty()) {
        m_recognised << reading.externalId;
        m_batch.listedIds.insert(reading.externalId, reading.listedId);
        m_batch.noLongerBarren << reading.externalId;
        if (m_rowLinks.contains(reading.listedId))
            m_rowLinks.insert(reading.externalId, m_rowLinks.take(reading.listedId));
        // Under a new link it is still the job that its page has called over.
        if (m_known.findings.value(reading.externalId).state == PageState::Over &&
            !m_known.isActive(reading.externalId)) {
            --m_result.found;
            ++m_plan.over;
            return;
        }
    }
    m_batch.thousands += record.posting.description.size() / 1000;
    m_batch.records << std::move(record);
}

void Harvest::addRequested(const ListedJob& job, JobReading reading)
{
    const bool failed = reading.fate == JobFate::Failed;
    m_requests.finish(job, failed ? &reading.problem : nullptr);
    m_pagesHad += failed ? 0 : 1;
    for (auto& [link, decided] : m_schemaWatch.add(job, std::move(reading)))
        addDecided(link, std::move(decided));
    if (m_requests.isEmpty())
        releaseGuesses();
}

void Harvest::releaseGuesses()
{
    for (auto& [link, reading] : m_schemaWatch.release())
        addDecided(link, std::move(reading));
}

void Harvest::addDecided(const ListedJob& job, JobReading reading)
{
    m_pagesWithPostings += reading.record ? 1 : 0;
    if (job.detail)
        m_plan.noteDue(detailDueAt(job.raw.externalId, m_terms.now, m_terms.detailRefresh));
    switch (reading.fate) {
    case JobFate::Rejected:
        if (job.detail)
            rememberBarren(job.raw.externalId, job.rowHash);
        [[fallthrough]];
    case JobFate::Twin:
    case JobFate::Read: return addRow(std::move(reading));
    case JobFate::Gone: return addGone(job, reading);
    case JobFate::Moved: return addBarren(job, reading.problem, BarrenCause::LeadsToList);
    case JobFate::Barren: return addBarren(job, reading.problem, BarrenCause::NoPosting);
    case JobFate::Failed: addFailure(job, reading.problem);
    }
    if (!m_requests.isGivenUp())
        return;
    if (reading.problem.kind == ErrorKind::RateLimited || reading.problem.kind == ErrorKind::Throttled)
        m_leftFor = std::max<Duration>({m_leftFor.value_or(0ms), reading.problem.retryAfter, 1min});
    for (ListedJob& untried : m_requests.takeAll(false))
        addUnread(std::move(untried), true);
}

void Harvest::cutShort()
{
    releaseGuesses();
    m_checksPages = false;
    m_readAgain = true;
    for (ListedJob& untried : m_requests.takeAll(true)) {
        m_leftFor = m_leftFor.value_or(0ms);
        addUnread(std::move(untried), false);
    }
}

void Harvest::addUnread(ListedJob job, bool storeRow)
{
    m_unread << job;
    const auto stored = m_known.postings.constFind(job.raw.externalId);
    const auto barren = m_known.barren.constFind(job.raw.externalId);
    const bool wasGone = barren != m_known.barren.cend() && barren->cause != BarrenCause::Failed;
    if (stored != m_known.postings.cend() && (stored->detailAt || wasGone || !storeRow)) {
        // What its page gave before stays as it is.
        m_result.found += wasGone ? 0 : 1;
        if (stored->canReopen(m_terms.now) && !wasGone)
            m_plan.returned << stored->id;
    } else if (storeRow && !wasGone && !job.raw.title.isEmpty()) {
        // The row alone is better than nothing. Without a hash, its page is tried again next time.
        job.detail.reset();
        job.rowHash = 0;
        m_rows << std::move(job);
    }
}

void Harvest::addFailure(const ListedJob& job, const Error& problem)
{
    m_firstFailure = m_firstFailure.value_or(problem);
    // It goes to the back of the line, unless it only met a pause that another page had brought on.
    const QString& id = job.raw.externalId;
    const bool mayBeItsFault = job.detail && problem.kind != ErrorKind::Throttled;
    if (BarrenPage before = m_known.barren.value(id, {.cause = BarrenCause::Failed}); mayBeItsFault) {
        before.detailAt = m_terms.now;
        if (before.cause == BarrenCause::Failed)
            rememberBarren(id, job.rowHash, BarrenCause::Failed);
        else
            m_batch.barren.insert(id, before);
    }
    addUnread(job, true);
}

void Harvest::addGone(const ListedJob& job, const JobReading& reading)
{
    const auto stored = m_known.postings.constFind(job.raw.externalId);
    const bool telling = reading.notice || (stored != m_known.postings.cend() && stored->detailAt);
    // A page that has never answered says less than the list that has just named the job.
    if (!telling && !job.raw.title.isEmpty())
        return addFailure(job, reading.problem);
    m_plan.over += reading.notice ? 1 : 0;
    if (telling && m_known.isActive(job.raw.externalId))
        m_gone.insert(job.raw.externalId, {job.rowHash, reading.notice.value_or(ClosedReason::Gone)});
    else
        rememberBarren(job.raw.externalId, job.rowHash);
}

void Harvest::addBarren(const ListedJob& job, const Error& problem, BarrenCause cause)
{
    const QString& id = job.raw.externalId;
    if (cause == BarrenCause::LeadsToList && !job.raw.title.isEmpty() && !m_known.postings.value(id).detailAt)
        return addFailure(job, problem);
    ++m_barren;
    m_firstBarren = m_firstBarren.value_or(problem);
    m_plan.activeButBarren += m_known.isActive(id) ? 1 : 0;
    // Asking robots.txt again costs the site nothing.
    if (problem.kind == ErrorKind::RobotsRefused)
        m_readAgain = true;
    else if (cause == BarrenCause::LeadsToList && m_known.isActive(id))
        m_moved.insert(id, rememberBarren(id, job.rowHash, cause));
    else
        rememberBarren(id, job.rowHash);
}

BarrenPage Harvest::rememberBarren(const QString& externalId, Hash rowHash, BarrenCause cause)
{
    const auto before = m_known.barren.constFind(externalId);
    const bool goesOn = before != m_known.barren.cend() && before->cause == cause &&
                        (cause != BarrenCause::NoPosting || before->rowHash == rowHash);
    const BarrenPage page{rowHash, goesOn ? before->since : m_terms.now, m_terms.now, cause,
                          goesOn ? before->times + 1 : 1};
    m_batch.barren.insert(externalId, page);
    m_plan.noteDue(barrenDueAt(externalId, page, m_terms.detailRefresh));
    return page;
}

} // namespace jobwheel

#include "pipeline/ScrapePlan.h"

#include "pipeline/closing/ClosingGuard.h"

namespace jobwheel {

namespace {

/// When an unchanged row is read again: to refresh its page, and on its expiry, which the site may have put off.
std::optional<Instant> rereadAt(const ListedJob& job, const PostingState& stored, Duration refresh)
{
    if (!job.detail)
        return stored.status == PostingStatus::Active ? stored.expiresAt : std::nullopt;
    if (!stored.detailAt)
        return Instant();
    const Instant due = detailDueAt(job.raw.externalId, *stored.detailAt, refresh);
    return stored.expiresAt > stored.detailAt ? std::min(due, *stored.expiresAt) : due;
}

/// Pages that an earlier release read are asked for a few at a run. These are the rows that count as unchanged so far.
QSet<qsizetype> rowsPutOff(const JobList& jobs, const KnownJobs& known, Instant now)
{
    const auto isUnknown = [](const auto& stored) { return stored.rowHash == unknownRowHash; };
    if (std::ranges::none_of(known.postings, isUnknown) && std::ranges::none_of(known.barren, isUnknown))
        return {};
    std::vector<std::pair<Hash, qsizetype>> unknown;
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const ListedJob& job = jobs[index];
        const auto barren = known.barren.find(job.raw.externalId);
        const PostingState stored = known.postings.value(job.raw.externalId);
        // In another order each time, so that pages that always fail do not use up the turns.
        if (job.detail && (barren == known.barren.end() ? stored.rowHash : barren->rowHash) == unknownRowHash &&
            (stored.id == 0 || !stored.canReopen(now)))
            unknown.emplace_back(hashText(job.raw.externalId, toEpochMs(now)), index);
    }
    std::ranges::sort(unknown);
    QSet<qsizetype> putOff;
    for (auto place = static_cast<std::size_t>(std::clamp<qsizetype>(jobs.size() / 8, 5, 200)); place < unknown.size();
         ++place)
        putOff << unknown[place].second;
    return putOff;
}

} // namespace

int KnownJobs::activeCount() const
{
    return static_cast<int>(std::count_if(postings.begin(), postings.end(), [](const PostingState& state) {
        return state.status == PostingStatus::Active;
    }));
}

bool KnownJobs::isActive(const QString& externalId) const
{
    const auto stored = postings.constFind(externalId);
    return stored != postings.cend() && stored->status == PostingStatus::Active;
}

QString KnownJobs::sharedId(const QString& externalId) const
{
    const auto stored = postings.constFind(externalId);
    return stored != postings.cend() ? stored.key() : externalId;
}

Instant detailDueAt(const QString& externalId, Instant readAt, Duration refresh)
{
    return readAt + refresh - refresh / 1024 * (hashText(externalId) & 255);
}

Instant barrenDueAt(const QString& externalId, const BarrenPage& page, Duration refresh)
{
    if (page.cause == BarrenCause::Failed)
        return Instant();
    const Instant latest = page.cause == BarrenCause::LeadsToList ? page.detailAt + lastingSpan(true, refresh)
                                                                  : detailDueAt(externalId, page.detailAt, refresh);
    return std::min(page.detailAt + 3 * (page.detailAt - page.since), latest);
}

ScrapePlan planScrape(JobList jobs, const KnownJobs& known, const PlanTerms& terms)
{
    enum class Urgency { Changed, Due, GaveNothing };
    const Instant now = terms.now;
    ScrapePlan plan;
    // A long listing is moved job by job, so that it is never in memory twice.
    JobList later;
    std::vector<std::tuple<Urgency, std::optional<Instant>, qsizetype>> queue;
    const auto enqueue = [&](ListedJob& job, Urgency urgency, std::optional<Instant> readAt) {
        const bool first = urgency == Urgency::Changed && !readAt;
        if (!first)
            queue.emplace_back(urgency, readAt, later.size());
        (first ? plan.toRead : later) << std::move(job);
    };
    QSet<const void*> listed; // The stored states, and the barren pages, that the listing names.
    const auto isFresh = [&](Instant due) {
        if (due > now)
            plan.noteDue(due);
        return due > now;
    };
    // Its row may have changed since, which the run after this one must look for.
    const auto isDone = [&](std::optional<Instant> readAt) {
        const bool done = terms.detailsSince && readAt >= terms.detailsSince;
        if (done)
            plan.noteDue(now);
        return done;
    };
    const QSet<qsizetype> putOff = rowsPutOff(jobs, known, now);
    if (!putOff.isEmpty())
        plan.noteDue(now);
    for (qsizetype index = 0; !jobs.isEmpty(); ++index) {
        ListedJob job = jobs.takeFirst();
        job.rowHash = putOff.contains(index) ? unknownRowHash : (job.rowHash ^ terms.readingKey) | 1;
        const QString id = job.raw.externalId;
        const auto stored = known.postings.find(id);
        if (stored != known.postings.end())
            listed << &*stored;
        if (id.isEmpty())
            job.detail.reset();
        if (const auto barren = known.barren.find(id); barren != known.barren.end()) {
            listed << &*barren;
            const bool rests = barren->rowHash == job.rowHash && isFresh(barrenDueAt(id, *barren, terms.detailRefresh));
            if (!rests && (barren->cause == BarrenCause::Failed || !isDone(barren->detailAt)))
                enqueue(job, Urgency::GaveNothing, barren->detailAt);
            else if (known.isActive(id))
                ++plan.activeButBarren;
            continue;
        }
        if (!job.detail && known.findings.value(id).state == PageState::Over && !known.isActive(id)) {
            ++plan.over;
            continue;
        }
        if (stored == known.postings.end()) {
            enqueue(job, Urgency::Changed, std::nullopt);
            continue;
        }
        const bool changed = stored->rowHash != job.rowHash && (!job.onlyListed || stored->rowHash == 0);
        const auto due = changed ? std::nullopt : rereadAt(job, *stored, terms.detailRefresh);
        if ((changed || (due && !isFresh(*due))) && !(job.detail && isDone(stored->detailAt))) {
            enqueue(job, changed ? Urgency::Changed : Urgency::Due, stored->detailAt);
        } else {
            ++plan.unchanged;
            if (stored->canReopen(now))
                plan.returned << stored->id;
        }
    }
    std::ranges::sort(queue);
    for (const auto& entry : queue)
        plan.toRead << later.at(std::get<qsizetype>(entry));
    for (auto stored = known.postings.begin(); stored != known.postings.end(); ++stored) {
        if (stored->status == PostingStatus::Active && !listed.contains(&*stored))
            plan.absent << stored.key();
    }
    for (auto barren = known.barren.begin(); barren != known.barren.end(); ++barren) {
        if (!listed.contains(&*barren))
            plan.unlistedBarren << barren.key();
    }
    return plan;
}

} // namespace jobwheel

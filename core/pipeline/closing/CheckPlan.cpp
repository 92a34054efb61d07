#include "pipeline/closing/CheckPlan.h"

#include <map>

namespace jobwheel {

namespace {

constexpr std::size_t checksPerRun = 50;

} // namespace

Instant checkDueAt(const QString& externalId, const PageFinding& finding, Duration detailRefresh)
{
    const Instant usual = finding.listed && finding.state != PageState::Suspect
                              ? detailDueAt(externalId, finding.checkedAt, detailRefresh)
                              : finding.checkedAt + std::min<Duration>(detailRefresh, 24h);
    if (finding.state == PageState::Live)
        return usual;
    return std::min(usual, finding.checkedAt + 3 * (finding.checkedAt - finding.since));
}

CheckPlan planChecks(const QStringList& unlisted, const QHash<QString, QString>& listedLinks, const KnownJobs& known,
                     Instant now, Duration detailRefresh)
{
    // Only the most urgent are kept, and one more to tell when to come back.
    std::multimap<std::pair<Instant, qint64>, PageCheck> queue;
    const auto add = [&](const QString& id, bool listed) {
        // Cleanup removes a closed posting in time, though its row may still be listed.
        const bool wasOver = known.findings.value(id).state == PageState::Over;
        const PostingState state = known.postings.value(
            id, {.status = wasOver ? PostingStatus::Closed : PostingStatus::Active, .firstSeenAt = now});
        const auto found = known.findings.constFind(id);
        const bool isKnown = found != known.findings.cend() && found->listed == listed;
        if (state.status == PostingStatus::Closed && !(isKnown && wasOver && state.canReopen(now)))
            return;
        const Instant first = listed ? detailDueAt(id, state.firstSeenAt, detailRefresh) : state.firstSeenAt;
        queue.emplace(std::pair(isKnown ? checkDueAt(id, *found, detailRefresh) : first, state.id),
                      PageCheck{id, state, listed, listedLinks.value(id)});
        if (queue.size() > checksPerRun + 1)
            queue.erase(std::prev(queue.end()));
    };
    for (const QString& id : unlisted)
        add(id, false);
    for (auto link = listedLinks.keyBegin(); link != listedLinks.keyEnd(); ++link)
        add(*link, true);

    CheckPlan plan;
    for (auto& [order, check] : queue) {
        if (const Instant due = order.first; due > now || plan.checks.size() == checksPerRun) {
            plan.nextDue = due;
            break;
        }
        plan.checks << std::move(check);
    }
    return plan;
}

CheckVerdict judgeCheck(const PageCheck& check, const KnownJobs& known, bool trustLoneGone, Instant now,
                        Duration detailRefresh)
{
    const PageFinding before = known.findings.value(check.externalId);
    const auto found = [&](PageState state) {
        const bool goesOn = before.times > 0 && before.state == state;
        return PageFinding{state, check.listed, goesOn ? before.since : now, now, goesOn ? before.times + 1 : 1};
    };
    const bool wasOver = check.state.status == PostingStatus::Closed;
    if (check.url.isEmpty() || (check.sign && !check.sign->over && !check.sign->leadsToList))
        return {.finding = found(PageState::Live)};
    if (wasOver)
        return {.finding = found(PageState::Over)};
    if (!check.sign)
        return {.finding = found(PageState::Failed)};

    const ClosedReason reason = check.sign->over.value_or(ClosedReason::Gone);
    const PageFinding suspect = found(PageState::Suspect);
    const bool lone = !check.siteIsUp && (trustLoneGone || check.state.detailAt);
    const bool atOnce = check.sign->over && (reason != ClosedReason::Gone || check.siteIsUp == true || lone);
    if (!atOnce &&
        !hasLasted(suspect.times, now - suspect.since, lastingSpan(check.siteIsUp.value_or(true), detailRefresh)))
        return {.finding = suspect};
    return {MissingPosting{check.state, reason, Certainty::Confirmed},
            check.listed ? std::optional(found(PageState::Over)) : std::nullopt};
}

} // namespace jobwheel

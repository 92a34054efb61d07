#include "pages/overview/Attention.h"

#include "widgets/Format.h"
#include "widgets/Words.h"

namespace jobwheel::gui {
namespace {

/// A node that has been silent for longer is history, not news.
constexpr Duration silentNodeNews = 1h;
constexpr Duration worryingRingLag = 5s;

} // namespace

QList<Concern> Attention::concerns(const ServiceFacts& facts, Instant now)
{
    QList<Concern> all = ofService(facts, now) + ofScraping(facts) + ofRing(facts.ring);
    std::stable_partition(all.begin(), all.end(),
                          [](const Concern& concern) { return concern.subject.tone == Tone::Bad; });
    return all;
}

QList<Concern> Attention::ofService(const ServiceFacts& facts, Instant now)
{
    QList<Concern> found;
    const QueueStatus& queue = facts.queue;
    const bool queueDown = queue.enabled && (!queue.connected || !queue.error.isEmpty());
    if (queueDown)
        found << Concern{"queue", {Tone::Bad, tr("Queue")}, tr("Postings cannot be sent. %1").arg(queue.error)};
    else if (queue.backpressure)
        found << Concern{
            "queue", {Tone::Warning, tr("Queue")}, tr("It is full. Postings wait until consumers make room.")};
    for (const ReadyCheck& check : facts.readiness.checks) {
        const bool alreadySaid =
            (queueDown || queue.backpressure) && (check.name == u"queue" || check.name == u"redis");
        if (!check.ok && !alreadySaid)
            found << Concern{"check/" + check.name,
                             {Tone::Bad, tr("Service")},
                             tr("Not ready (%1): %2").arg(check.name, check.message)};
    }
    for (const NodeStatus& node : facts.nodes) {
        if (!node.alive && now - node.seenAt < silentNodeNews)
            found << Concern{"node/" + node.id,
                             {Tone::Warning, node.id},
                             tr("This node has been silent since %1.").arg(Format::moment(node.seenAt))};
    }
    return found;
}

QList<Concern> Attention::ofScraping(const ServiceFacts& facts)
{
    QList<Concern> found;
    for (const SourceStatus& source : facts.flaggedSources) {
        if (!source.enabled)
            continue;
        const Mark health = Words::health(source);
        found << Concern{"source/" + source.id,
                         {health.tone, Format::sourceName(source.name, source.url)},
                         health.text,
                         [id = source.id, url = source.url](Navigation& to) { emit to.sourceWanted(id, url); }};
    }
    for (const PlatformStatus& platform : facts.platforms) {
        const bool failed = platform.lastStatus == RunStatus::Failed;
        if (!platform.enabled || platform.sources == 0 || (!failed && platform.lastStatus != RunStatus::Partial))
            continue;
        found << Concern{"platform/" + platform.name,
                         {failed ? Tone::Bad : Tone::Warning, platform.name},
                         failed ? tr("Last run failed") : tr("Last run was partial"),
                         [name = platform.name, status = nameOf(*platform.lastStatus)](Navigation& to) {
                             emit to.runsWanted(name, status);
                         }};
    }
    return found;
}

QList<Concern> Attention::ofRing(const Result<RingStatus>& ring)
{
    const auto showRing = [](Navigation& to) { emit to.pageWanted(PageId::Ring); };
    QList<Concern> found;
    if (!ring) {
        if (ring.error().kind == ErrorKind::Redis)
            found << Concern{"ring", {Tone::Bad, tr("Ring")}, tr("It stands still while Redis is away"), showRing};
        return found;
    }
    for (const OverloadedHost& host : ring->overloadedHosts)
        found << Concern{"host/" + host.host, {Tone::Warning, host.host}, tr("Asked too often by the ring"), showRing};
    qint64 lagMs = 0;
    for (const RingState& state : ring->rings)
        lagMs = std::max(lagMs, state.lagMs);
    if (Duration(lagMs) > worryingRingLag)
        found << Concern{
            "ring", {Tone::Warning, tr("Ring")}, tr("%1 behind").arg(Format::span(Duration(lagMs))), showRing};
    return found;
}

} // namespace jobwheel::gui

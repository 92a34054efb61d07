#include "TestNode.h"

#include "store/PlatformStore.h"
#include "store/RunStore.h"

namespace jobwheel::test {

namespace {

Settings nodeSettings(const Environment& given)
{
    Environment all{{"JOBWHEEL_FETCH_RETRIES", "0"},
                    {"JOBWHEEL_FETCH_TIMEOUT", "1000d"},
                    {"JOBWHEEL_LOCK_TIMEOUT", "1000d"},
                    {"JOBWHEEL_HOST_CONCURRENCY", "8"},
                    {"JOBWHEEL_QUEUE", "off"}};
    all.insert(given);
    return readSettings(programEnvironment(all)).value();
}

} // namespace

TestNode::TestNode(ManualClock& clock, const Environment& settings) : service(clock, nodeSettings(settings))
{
    configureLog(LogLevel::Error, LogFormat::Text);
    if (const auto opened = await<void>([&](QObject* context, Reply<void> reply) { service.open(context, reply); });
        !opened)
        qFatal("%s", qPrintable(opened.error().message));
    QObject::connect(&service.runner(), &PlatformRunner::runFinished, &service,
                     [this](const Run& run) { finished << run; });
}

QString TestNode::addSource(const QJsonObject& source)
{
    const auto added = await<SourceStatus>([&](QObject* context, Reply<SourceStatus> reply) {
        service.sources().add(fromJson<Source>(source).value(), context, reply);
    });
    if (!added)
        qFatal("%s", qPrintable(added.error().message));
    return added->id;
}

TriggerResult TestNode::trigger(const QString& platform)
{
    return await<QList<TriggerResult>>([&](QObject* context, Reply<QList<TriggerResult>> reply) {
               service.runner().trigger({platform}, {}, context, reply);
           })
        .value()
        .first();
}

Run TestNode::scrape(const QString& platform)
{
    const TriggerResult answer = trigger(platform);
    if (!answer.accepted || !eventually([&] { return !finished.isEmpty() && finished.last().id == answer.runId; }))
        qFatal("The run of %s was refused or did not end", qPrintable(platform));
    return finished.last();
}

QList<Posting> TestNode::postings(std::optional<PostingStatus> status)
{
    return inDatabase(service.database(), [=](Session& session) {
        return searchPostings(session, {.status = status, .page = {.limit = 10'000}}).postings;
    });
}

Posting TestNode::posting(const QString& externalId)
{
    for (const Posting& each : postings(std::nullopt)) {
        if (each.externalId == externalId)
            return each;
    }
    return {.version = 0};
}

StoredSource TestNode::source(const QString& id)
{
    return inDatabase(service.database(), [=](Session& session) { return SourceStore(session).require(id); });
}

PlatformStatus TestNode::platform(const QString& name)
{
    return inDatabase(service.database(),
                      [=](Session& session) { return PlatformStore(session).statuses({name}, 6h).first(); });
}

QList<Run> TestNode::runs()
{
    QList<Run> all = inDatabase(service.database(), [](Session& session) { return RunStore(session).list({}).runs; });
    std::reverse(all.begin(), all.end());
    return all;
}

void TestNode::execute(const QString& sql)
{
    inDatabase(service.database(), [=](Session& session) { session.executeOnce(sql); });
}

} // namespace jobwheel::test

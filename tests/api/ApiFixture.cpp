#include "api/ApiFixture.h"

namespace jobwheel::test {
namespace {

constexpr const char* oakBoard = R"({"jobs": [
    {"id": 1, "title": "High School Mathematics Teacher", "company_name": "Oak Academy",
     "absolute_url": "https://oak.example/1", "location": {"name": "Denver, CO"}, "content": "Teach algebra and C++.",
     "pay_input_ranges": [{"min_cents": 5000000, "max_cents": 8000000, "currency_type": "USD", "title": "Annual"}]},
    {"id": 2, "title": "Primary Teaching Assistant", "company_name": "Oak Academy",
     "absolute_url": "https://oak.example/2", "location": {"name": "Leeds, United Kingdom"}, "content": "Help pupils.",
     "pay_input_ranges": [{"min_cents": 1300, "max_cents": 1400, "currency_type": "GBP", "title": "Hourly"}]},
    {"id": 3, "title": "Accountant", "company_name": "Oak Academy",
     "absolute_url": "https://oak.example/3", "location": {"name": "Denver, CO"}, "content": "Keep the books."},
    {"id": 4, "title": "", "absolute_url": "https://oak.example/4"}], "meta": {"total": 4}})";

Environment withoutScheduler(Environment settings)
{
    settings.insert("JOBWHEEL_SCHEDULER", settings.value("JOBWHEEL_SCHEDULER", "off"));
    return settings;
}

} // namespace

ApiFixture::ApiFixture(Environment settings) : service(withoutScheduler(std::move(settings)))
{
    site.serve("/v1/boards/oak/jobs", oakBoard);
    QVERIFY(service.start());
}

QJsonObject ApiFixture::source(const QString& board) const
{
    return {{"id", board}, {"platform", "greenhouse"}, {"url", site.url(u'/' + board)}};
}

void ApiFixture::holdBoard(const QString& board)
{
    site.on("/v1/boards/" + board + "/jobs", [](const SiteRequest& /*request*/) {
        return SiteReply{.body = R"({"jobs": [], "meta": {"total": 0}})", .hold = true};
    });
}

QString ApiFixture::startRun()
{
    QJsonValue result;
    // The run before may have ended in the database a moment before the node lets go of it.
    const bool accepted = eventually([&] {
        result = service.post("/scrape", {{"platform", "greenhouse"}})["results"][0];
        return result["accepted"].toBool();
    });
    return accepted ? result["runId"].toString() : QString();
}

ApiReply ApiFixture::finishedRun(const QString& id)
{
    ApiReply detail;
    const bool ended = eventually([&] {
        detail = service.get("/runs/" + id);
        return detail.status != 200 || detail["run"]["status"] != "running";
    });
    return ended ? detail : ApiReply();
}

QStringList valuesOf(const QJsonValue& list, const QString& key)
{
    QStringList values;
    const QJsonArray objects = list.toArray();
    for (const auto& object : objects)
        values << object[key].toVariant().toString();
    return values;
}

} // namespace jobwheel::test

#include "e2e/Scenario.h"

namespace jobwheel::test {

QJsonArray runsOf(ServiceProcess& service, const QString& platform)
{
    return service.get("/scrape-runs/" + platform)["runs"].toArray();
}

QJsonObject scrapeAndWait(ServiceProcess& service, const QString& platform)
{
    const ApiReply answer = service.post("/scrape", {{"platform", platform}});
    const QJsonValue id = answer["results"][0]["runId"];
    QJsonObject run;
    const bool ended = answer.status == 202 && eventually([&] {
                           run = runsOf(service, platform).at(0).toObject();
                           return run["id"] == id && run["status"] != "running";
                       });
    return ended ? run : QJsonObject();
}

bool queueDrains(ServiceProcess& service)
{
    return eventually([&] {
        const ApiReply queue = service.get("/queue");
        return queue["pending"] == 0 && queue["depth"] == 0;
    });
}

bool readinessBecomes(ServiceProcess& service, bool ready)
{
    return eventually([&] { return service.get("/ready").status == (ready ? 200 : 503); });
}

QMap<QString, QString> activeTitles(const QueueConsumer& consumer)
{
    QMap<QString, QString> titles;
    for (const QJsonObject& posting : consumer.latest()) {
        if (posting["status"] == "active")
            titles[posting["externalId"].toString()] = posting["title"].toString();
    }
    return titles;
}

} // namespace jobwheel::test

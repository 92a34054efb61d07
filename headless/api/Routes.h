#pragma once

#include "api/Route.h"
#include "service/Service.h"
#include "store/Database.h"

namespace jobwheel {

class Metrics;

/// Every route of the API. resources/openapi.json describes the same list.
Routes apiRoutes(Service& service, Metrics& metrics);

Routes statusRoutes(Service& service);
Routes platformRoutes(Service& service);
Routes runRoutes(Service& service);
Routes sourceRoutes(Service& service);
Routes postingRoutes(Service& service);
Routes diagnoseRoutes(Service& service);

inline std::function<void(Call&)> handlerOf(void (*handle)(Service&, Call&), Service& service)
{
    return [handle, &service](Call& call) { handle(service, call); };
}

/// Answers with what `job` reads. The JSON is written on the database's thread too, since a page can be megabytes.
template <typename Job>
void answerFromStore(Service& service, Database::Lane lane, Call& call, Job job)
{
    service.database().run(
        lane, &call, [job = std::move(job)](Session& session) { return jsonReply(200, job(session)); },
        call.thenSend());
}

/// Starts manual runs: 202 if at least one was accepted, else 409.
void answerScrape(Service& service, const QStringList& platforms, const QString& onlySource, Call& call);

/// The registry's names for a body's `platforms` and `platform`, each once. None given is an empty list.
Checked<QStringList> namedPlatforms(const Call& call, QStringList platforms, const QString& platform);

/// The registry's name for the platform in the path.
Checked<QString> platformInPath(const Call& call);

} // namespace jobwheel

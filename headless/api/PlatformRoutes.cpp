#include "api/Routes.h"

#include "platforms/Registry.h"
#include "schedule/PlatformRunner.h"
#include "store/PlatformStore.h"

namespace jobwheel {
namespace {

void getPlatforms(Service& service, Call& call)
{
    answerFromStore(service, Database::Lane::Status, call,
                    [names = platformNames(), frequency = service.settings().schedule.frequency](Session& session) {
                        return PlatformList{PlatformStore(session).statuses(names, frequency)};
                    });
}

void patchPlatform(Service& service, Call& call)
{
    const Checked<QString> platform = platformInPath(call);
    if (!platform)
        return call.answer(platform.error());
    const Result<PlatformChange> change = call.jsonAs<PlatformChange>();
    if (!change)
        return call.answer(change.error());
    service.runner().change(*platform, *change, &call, call.thenAnswer<PlatformStatus>());
}

void deleteLock(Service& service, Call& call)
{
    const Checked<QString> platform = platformInPath(call);
    if (!platform)
        return call.answer(platform.error());
    service.runner().releaseLock(*platform, &call, call.thenAnswerEmpty<void>());
}

void postScrape(Service& service, Call& call)
{
    const auto request = platformRequest<ScrapeRequest>(call);
    if (!request)
        return call.answer(request.error());
    answerScrape(service, request->platforms.isEmpty() ? platformNames() : request->platforms, {}, call);
}

} // namespace

Routes platformRoutes(Service& service)
{
    return {
        {"GET", "/platforms", handlerOf(getPlatforms, service)},
        {"PATCH", "/platforms/{name}", handlerOf(patchPlatform, service), BodyKind::Json},
        {"DELETE", "/platforms/{name}/lock", handlerOf(deleteLock, service)},
        {"POST", "/scrape", handlerOf(postScrape, service), BodyKind::Json},
    };
}

} // namespace jobwheel

#include "schedule/PlatformClaim.h"

#include "base/Log.h"

namespace jobwheel {

PlatformClaim claimPlatform(Session& session, const RunRequest& request, const QString& node, Instant now,
                            const ScheduleSettings& settings)
{
    PlatformStore platforms(session);
    for (const QString& name : platforms.breakStaleLocks(now))
        logWarning("scheduler", "Released the stale lock on " + name);
    const PlatformRow row = platforms.row(request.platform);
    if (!row.lockedBy.isEmpty())
        return {.refusal = Refusal::Locked};
    if (!row.enabled)
        return {.refusal = Refusal::Paused};
    const std::optional<RunScope> scope =
        request.trigger == RunTrigger::Timer ? dueScope(row, now, request.atStart, settings) : RunScope::Everything;
    if (!scope)
        return {};
    if (sourcesToRun(session, request, *scope).isEmpty())
        return {.refusal = Refusal::NoSources};
    return {LeaseStore(session).claim(LeaseKind::Platform, request.platform, node, settings.lockTimeout), {}, *scope};
}

QStringList sourcesToRun(Session& session, const RunRequest& request, RunScope scope)
{
    SourceStore sources(session);
    if (request.onlySource.isEmpty())
        return sources.idsForRun(request.platform, scope);
    const std::optional<StoredSource> source = sources.find(request.onlySource);
    return source && source->enabled ? QStringList{source->id} : QStringList();
}

} // namespace jobwheel

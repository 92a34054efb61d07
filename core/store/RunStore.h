#pragma once

#include "model/ApiMessages.h"
#include "store/Paging.h"

namespace jobwheel {

struct RunQuery {
    QString platform;
    std::optional<RunStatus> status;
    std::optional<RunTrigger> trigger;
    PageRequest page;
};

class RunStore
{
public:
    explicit RunStore(Session& session) : m_session(session) {}

    void insert(const Run& run);
    /// Keeps the result and adds its counts to the run.
    void addResult(const QString& runId, const SourceResult& result);
    /// Does nothing to a run that has ended.
    void finish(const QString& runId, RunStatus status, const QString& error, Instant now);

    std::optional<Run> find(const QString& runId);
    /// Newest first.
    RunPage list(const RunQuery& query);
    /// NotFound for an unknown run.
    RunDetail detail(const QString& runId, const PageRequest& page);
    Activity activity(Instant now, int hours);

    qint64 removeStartedBefore(Instant cutoff, int limit);

private:
    Session& m_session;
};

} // namespace jobwheel

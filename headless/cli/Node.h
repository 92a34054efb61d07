#pragma once

#include "cli/Wait.h"
#include "service/Service.h"
#include "store/Database.h"

namespace jobwheel::cli {

/// The environment's settings for a command that runs once, which logs only what went wrong unless asked for more.
Settings commandSettings();

/// A Service for the length of a command, which is stopped in order however the command ends.
class Node
{
public:
    enum class Needs { Database, DatabaseAndQueue };

    Node(Settings settings, Needs needs);
    explicit Node(Needs needs = Needs::Database) : Node(commandSettings(), needs) {}
    ~Node() { stop(); }

    Service& service() { return m_service; }

    /// Returns once the service has stopped.
    void stop();

    template <typename Job>
    Database::ValueOf<Job> read(Job job)
    {
        return waitFor<Database::ValueOf<Job>>(
            [&](QObject* context, auto reply) { m_service.database().search(context, std::move(job), reply); });
    }

private:
    SystemClock m_clock;
    Service m_service;
    bool m_stopped = false;
};

} // namespace jobwheel::cli

#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "model/Status.h"
#include "ring/RingSettings.h"

namespace jobwheel {

class Database;
class HostLoad;
class RedisClient;
class RingBackend;
class RingSync;
class RingWorkers;

/// Scrapes the sources that have their own interval, each period's sources spread evenly over it.
class Ring : public QObject
{
    Q_OBJECT
public:
    /// Without `redis` the same ring runs in this process. Its owner opens and closes it.
    Ring(Clock& clock, Database& database, RedisClient* redis, const RingSettings& settings, ScrapeSource scrape);
    ~Ring() override;

    void start();
    /// Sources have changed in this process. Other processes' changes are found within a second.
    void sourcesChanged();

    /// Starts no more scrapes. Those in flight go on.
    void drain();
    /// Drains, cancels the scrapes in flight, and leaves their sources to other nodes.
    void interruptAll();
    /// No scrape is in flight and, when draining, the other nodes have been told.
    [[nodiscard]] bool isIdle() const;

    /// Needs no start().
    void status(QObject* context, Reply<RingStatus> reply);

signals:
    void idle();

private:
    bool m_shared;
    int m_backlog;
    std::unique_ptr<RingBackend> m_backend;
    std::unique_ptr<RingSync> m_sync;
    std::unique_ptr<RingWorkers> m_workers;
    std::unique_ptr<HostLoad> m_hostLoad;
};

} // namespace jobwheel

#pragma once

// What the service reports about itself.

#include "model/Run.h"

namespace jobwheel {

struct PlatformStatus {
    QString name;
    bool enabled = true;
    Duration frequency{};
    std::optional<Instant> nextRunAt;
    std::optional<Instant> lastRunAt;
    std::optional<RunStatus> lastStatus;
    int retryCount = 0;
    bool running = false;
    int sources = 0;
    qint64 activePostings = 0;
    int timerSources = 0; ///< Enabled, and not on the ring.
    int flaggedSources = 0;
    QString lockedBy; ///< A node. Set without `running` while an accepted run waits for a free slot.
    QString runId;
    JOBWHEEL_JSON_FIELDS(name, enabled, frequency, nextRunAt, lastRunAt, lastStatus, retryCount, running, sources,
                         activePostings, timerSources, flaggedSources, lockedBy, runId)
};

struct QueueStatus {
    bool enabled = false;
    bool connected = false;
    std::optional<qint64> depth; ///< Unknown without a connection.
    qint64 maxDepth = 0;
    qint64 pending = 0;
    bool backpressure = false;
    QString error; ///< Why publishing fails, while it does.
    JOBWHEEL_JSON_FIELDS(enabled, connected, depth, maxDepth, pending, backpressure, error)
};

struct NodeStatus {
    QString id;
    QString version;
    Instant startedAt;
    Instant seenAt;
    bool alive = true;
    bool scheduler = false;
    bool queue = false;
    bool cleanup = false;
    JOBWHEEL_JSON_FIELDS(id, version, startedAt, seenAt, alive, scheduler, queue, cleanup)
};

struct ReadyCheck {
    QString name; ///< "service", "database", "redis" or "queue".
    bool ok = true;
    QString message;
    JOBWHEEL_JSON_FIELDS(name, ok, message)
};

struct Readiness {
    bool ready = false;
    QList<ReadyCheck> checks;
    JOBWHEEL_JSON_FIELDS(ready, checks)
};

/// How many postings were new in the hour that starts at `at`.
struct ActivityPoint {
    Instant at;
    qint64 created = 0;
    JOBWHEEL_JSON_FIELDS(at, created)
};

struct RingState {
    Duration interval{};
    qint64 size = 0;
    double position = 0; ///< Of the hand in its lap, from 0 to 1.
    double rate = 0;     ///< Pushes a second that the ring calls for: size over interval.
    qint64 lagMs = 0;
    JOBWHEEL_JSON_FIELDS(interval, size, position, rate, lagMs)
};

struct PushCount {
    Instant at; ///< A whole second.
    qint64 pushes = 0;
    JOBWHEEL_JSON_FIELDS(at, pushes)
};

/// A host whose ring sources ask for more requests a second than politeness allows.
struct OverloadedHost {
    QString host;
    double askedRate = 0;
    double politeRate = 0;
    JOBWHEEL_JSON_FIELDS(host, askedRate, politeRate)
};

struct RingStatus {
    bool shared = false; ///< In Redis, as against in this process.
    QList<RingState> rings;
    QList<PushCount> recent; ///< The last whole seconds, oldest first.
    qint64 queued = 0;       ///< In the crawl queue, waiting or being scraped.
    qint64 maxQueued = 0;
    QList<OverloadedHost> overloadedHosts;
    JOBWHEEL_JSON_FIELDS(shared, rings, recent, queued, maxQueued, overloadedHosts)
};

} // namespace jobwheel

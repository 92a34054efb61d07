#pragma once

#include "base/Result.h"
#include "base/Time.h"
#include "publish/QueueSettings.h"
#include "redis/RedisValue.h"

class QObject;

namespace jobwheel {

class RedisClient;
struct RedisScript;

struct QueueView {
    bool turnTaken = false;
    qint64 depth = 0;
    qint64 batch = 0; ///< The last that Redis holds.
};

struct AddedJobs {
    qint64 count = 0; ///< From the front of the batch. None once the turn is over.
    qint64 depth = 0;
};

/// A Bull or BullMQ queue in Redis. Only the holder of a short turn may add to it.
class BullQueue
{
public:
    static constexpr Duration turnLength = 5s;

    BullQueue(RedisClient& redis, QueueSettings settings) : m_redis(redis), m_settings(std::move(settings)) {}

    [[nodiscard]] qint64 maxDepth() const { return m_settings.maxDepth; }

    void look(QObject* context, Reply<QueueView> reply) { takeTurn({}, false, 0, context, std::move(reply)); }
    /// Takes it only if it is free and of use: there is room for what is pending, or a confirmed batch is missing.
    void takeTurn(const QString& token, bool hasPending, qint64 confirmedBatch, QObject* context,
                  Reply<QueueView> reply);
    /// Zero gives it up.
    void holdTurn(const QString& token, Duration duration);

    /// Checks the turn and the cap, and adds, in one atomic step. `batch` must follow the last one.
    void add(const QString& token, qint64 batch, Instant now, RedisArgs jobs, QObject* context, Reply<AddedJobs> reply);

private:
    void run(const RedisScript& script, const QString& token, Duration turn, RedisArgs arguments, QObject* context,
             Reply<RedisValue> reply);

    RedisClient& m_redis;
    QueueSettings m_settings;
};

} // namespace jobwheel

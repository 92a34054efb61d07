#pragma once

#include "redis/RedisClient.h"
#include "ring/RingBackend.h"
#include "ring/RingSettings.h"

namespace jobwheel {

/// The rings that all nodes share. The work is done by resources/lua/ring-*.lua.
class RedisRings final : public RingBackend
{
public:
    RedisRings(Clock& clock, RedisClient& redis, RingSettings settings);

    void tick(const Tick& tick, QObject* context, Reply<TickResult> reply) override;
    void cursor(QObject* context, Reply<QString> reply) override;
    void apply(const RingUpdate& update, QObject* context, Reply<bool> reply) override;
    void snapshot(QObject* context, Reply<RingSnapshot> reply) override;

private:
    template <typename T>
    void run(const RedisScript& script, RedisArgs arguments, T (*read)(const RedisValue&), QObject* context,
             Reply<T> reply);

    Clock& m_clock;
    RedisClient& m_redis;
    RingSettings m_settings;
    QString m_prefix;
    QString m_consumer;
};

} // namespace jobwheel

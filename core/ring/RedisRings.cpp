#include "ring/RedisRings.h"

#include "base/Hash.h"

namespace jobwheel {
namespace {

TickResult readTickResult(const RedisValue& answer)
{
    TickResult result;
    if (const qint64 wait = answer.at(0).toInteger(); wait >= 0)
        result.untilDue = Duration(wait);
    for (std::size_t index = 1; index < answer.items.size(); index += 2)
        result.taken.append({answer.at(index).toString(), answer.at(index + 1).toString()});
    return result;
}

bool readApplied(const RedisValue& answer)
{
    return answer.toInteger() == 1;
}

RingSnapshot readSnapshot(const RedisValue& answer)
{
    RingSnapshot snapshot{.now = fromEpochMs(answer.at(0).toInteger()),
                          .queued = answer.at(1).toInteger(),
                          .liveWorkers = answer.at(2).toInteger()};
    if (const qint64 pushedAt = answer.at(3).toInteger(); pushedAt > 0)
        snapshot.oldestWaiting = fromEpochMs(pushedAt);
    const RedisValue& pushes = answer.at(4);
    for (std::size_t index = 0; index < pushes.items.size(); index += 2)
        snapshot.pushesBySecond[pushes.at(index).toInteger()] = pushes.at(index + 1).toInteger();
    for (const RedisValue& ring : answer.at(5).items) {
        snapshot.hands.append({Duration(ring.at(0).toInteger()), ring.at(1).toInteger(), ring.at(2).bytes.toDouble(),
                               fromEpochMs(ring.at(3).toInteger()), fromEpochMs(ring.at(4).toInteger())});
    }
    return snapshot;
}

} // namespace

// A restarted node may have the same name, but holds none of its predecessor's entries.
RedisRings::RedisRings(Clock& clock, RedisClient& redis, RingSettings settings)
    : m_clock(clock), m_redis(redis), m_settings(std::move(settings)),
      m_prefix("jobwheel:" + m_settings.name + ":ring:"), m_consumer(m_settings.node + "/" + randomId())
{
}

template <typename T>
void RedisRings::run(const RedisScript& script, RedisArgs arguments, T (*read)(const RedisValue&), QObject* context,
                     Reply<T> reply)
{
    arguments.insert(arguments.begin(), {m_prefix, m_settings.redisClock ? RedisArg("") : RedisArg(m_clock.now())});
    m_redis.run(script, {}, std::move(arguments), context,
                [read, reply = std::move(reply)](Result<RedisValue> answer) { reply(answer.map(read)); });
}

void RedisRings::tick(const Tick& tick, QObject* context, Reply<TickResult> reply)
{
    static const auto script = RedisScript::fromResources({"ring-common", "ring-turn", "ring-tick"});
    RedisArgs arguments{m_consumer,       nameOf(tick.mode),      m_settings.workers,
                        tick.freeWorkers, m_settings.lockTimeout, m_settings.backlog};
    for (const CrawlEntry& entry : tick.finished)
        arguments.insert(arguments.end(), {entry.id, entry.sourceId});
    run(script, std::move(arguments), readTickResult, context, std::move(reply));
}

void RedisRings::cursor(QObject* context, Reply<QString> reply)
{
    m_redis.command({"GET", m_prefix + "cursor"}, context, [reply = std::move(reply)](Result<RedisValue> answer) {
        reply(answer.map(&RedisValue::toString));
    });
}

void RedisRings::apply(const RingUpdate& update, QObject* context, Reply<bool> reply)
{
    static const auto script = RedisScript::fromResources({"ring-common", "ring-apply"});
    RedisArgs arguments{update.expectedCursor, update.nextCursor, update.startsOver ? 1 : 0};
    for (const RingMember& member : update.members) {
        arguments.insert(arguments.end(),
                         {member.sourceId, member.interval.value_or(0ms), member.attemptedAt.value_or(Instant())});
    }
    run(script, std::move(arguments), readApplied, context, std::move(reply));
}

void RedisRings::snapshot(QObject* context, Reply<RingSnapshot> reply)
{
    static const auto script = RedisScript::fromResources({"ring-common", "ring-status"});
    run(script, {}, readSnapshot, context, std::move(reply));
}

} // namespace jobwheel

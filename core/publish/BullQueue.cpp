#include "publish/BullQueue.h"

#include "redis/RedisClient.h"

namespace jobwheel {

void BullQueue::takeTurn(const QString& token, bool hasPending, qint64 confirmedBatch, QObject* context,
                         Reply<QueueView> reply)
{
    static const auto script = RedisScript::fromResources({"queue-common", "queue-take"});
    run(script, token, turnLength, {hasPending ? 1 : 0, confirmedBatch}, context, [reply](Result<RedisValue> answer) {
        reply(answer.map([](const RedisValue& view) {
            return QueueView{view.at(0).toInteger() == 1, view.at(1).toInteger(), view.at(2).toInteger()};
        }));
    });
}

void BullQueue::holdTurn(const QString& token, Duration duration)
{
    static const auto script = RedisScript::fromResources({"queue-common", "queue-hold"});
    // If this fails, the turn runs out by itself.
    run(script, token, duration, {}, &m_redis, [](Result<RedisValue> /*ignored*/) {});
}

void BullQueue::add(const QString& token, qint64 batch, Instant now, RedisArgs jobs, QObject* context,
                    Reply<AddedJobs> reply)
{
    static const auto script = RedisScript::fromResources({"queue-common", "queue-add"});
    jobs.insert(jobs.begin(), {batch, nameOf(m_settings.format), now});
    run(script, token, turnLength, std::move(jobs), context, [reply](Result<RedisValue> answer) {
        reply(answer.map([](const RedisValue& added) {
            return AddedJobs{added.at(0).toInteger(), added.at(1).toInteger()};
        }));
    });
}

void BullQueue::run(const RedisScript& script, const QString& token, Duration turn, RedisArgs arguments,
                    QObject* context, Reply<RedisValue> reply)
{
    const QString own = "jobwheel:" + m_settings.name + ":queue:";
    arguments.insert(arguments.begin(), {"bull:" + m_settings.name + ":", m_settings.maxDepth, token, turn});
    m_redis.run(script, {own + "turn", own + "batch"}, std::move(arguments), context, std::move(reply));
}

} // namespace jobwheel

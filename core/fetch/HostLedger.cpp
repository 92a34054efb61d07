#include "fetch/HostLedger.h"

#include "base/Hash.h"
#include "base/Log.h"
#include "redis/RedisClient.h"

namespace jobwheel {
namespace {

constexpr Duration renewalPeriod = HostLedger::lease / 3;

QString ledgerKey(const QString& host, const char* part)
{
    return "jobwheel:host:" + host + u':' + QLatin1String(part);
}

// A write that is lost is made good by the keys' expiry.
void ignoreAnswer(const Result<RedisValue>& /*answer*/) {}

} // namespace

HostLedger::HostLedger(Clock& clock, RedisClient* redis, int concurrency)
    : m_redis(redis), m_concurrency(concurrency), m_node(randomId()), m_renewal(clock.makeTimer())
{
}

HostLedger::~HostLedger() = default;

bool HostLedger::isUsable() const
{
    // The first connection is worth waiting for, or a short run would be over before it counted.
    return m_redis && (m_redis->isReady() || !m_failing);
}

void HostLedger::claim(const QString& host, Duration gap, std::function<void(const Claim&)> answer)
{
    static const RedisScript script = RedisScript::fromResources({"host-claim"});
    const QString slot = m_node + u':' + QString::number(++m_claims);
    m_redis->run(script,
                 {ledgerKey(host, "slots"), ledgerKey(host, "gap"), ledgerKey(host, "pause"), ledgerKey(host, "next")},
                 {m_node, slot, m_concurrency, gap, lease}, this,
                 [this, host, slot, answer = std::move(answer)](const Result<RedisValue>& value) {
                     note(value ? std::nullopt : std::optional(value.error()));
                     if (!value)
                         return answer({});
                     if (const Duration wait(value->at(0).toInteger()); wait > 0ms)
                         return answer({.wait = wait, .paused = value->at(1).toInteger() > 0});
                     m_hostOfSlot.insert(slot, host);
                     if (!m_renewal->isActive())
                         m_renewal->start(renewalPeriod, [this] { renewSlots(); });
                     answer({.slot = slot});
                 });
}

void HostLedger::release(const QString& slot)
{
    if (const QString host = m_hostOfSlot.take(slot); !host.isEmpty() && isUsable())
        m_redis->command({"ZREM", ledgerKey(host, "slots"), slot}, this, ignoreAnswer);
}

void HostLedger::pause(const QString& host, Duration duration)
{
    static const RedisScript script = RedisScript::fromResources({"host-pause"});
    if (duration > 0ms && isUsable())
        m_redis->run(script, {ledgerKey(host, "pause")}, {duration}, this, ignoreAnswer);
}

void HostLedger::renewSlots()
{
    static const RedisScript script = RedisScript::fromResources({"host-renew"});
    for (auto each = m_hostOfSlot.cbegin(); each != m_hostOfSlot.cend() && isUsable(); ++each)
        m_redis->run(script, {ledgerKey(each.value(), "slots")}, {each.key(), lease}, this, ignoreAnswer);
    if (!m_hostOfSlot.isEmpty())
        m_renewal->start(renewalPeriod, [this] { renewSlots(); });
}

void HostLedger::note(const std::optional<Error>& failure)
{
    if (failure && !m_failing)
        logWarning("fetch", "Hosts are paced by this node alone until Redis is back: " + failure->message);
    else if (!failure && m_failing)
        logInfo("fetch", "Hosts are paced across nodes again");
    m_failing = failure.has_value();
}

} // namespace jobwheel

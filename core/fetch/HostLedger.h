#pragma once

#include "base/Clock.h"
#include "base/Result.h"

#include <QHash>
#include <QPointer>

namespace jobwheel {

class RedisClient;

/// Per-host slots, gaps and pauses in Redis, so that they hold for all nodes together. Every key expires.
class HostLedger : public QObject
{
public:
    /// A slot that its node stops renewing is free again after this long.
    static constexpr Duration lease = 10s;

    struct Claim {
        QString slot;        ///< To be released. Empty when there is a wait, or Redis failed.
        Duration wait{};     ///< Zero: go ahead. Otherwise, when to ask again.
        bool paused = false; ///< The wait is one that the host asked for.
    };

    HostLedger(Clock& clock, RedisClient* redis, int concurrency);
    ~HostLedger() override;

    /// False without Redis and while it is down: each node then paces itself.
    [[nodiscard]] bool isUsable() const;

    void claim(const QString& host, Duration gap, std::function<void(const Claim&)> answer);
    void release(const QString& slot);
    void pause(const QString& host, Duration duration);

private:
    void renewSlots();
    void note(const std::optional<Error>& failure);

    QPointer<RedisClient> m_redis;
    int m_concurrency;
    QString m_node;
    qint64 m_claims = 0;
    bool m_failing = false;
    QHash<QString, QString> m_hostOfSlot;
    std::unique_ptr<Timer> m_renewal;
};

} // namespace jobwheel

#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "redis/RedisValue.h"

#include <QPointer>
#include <QSocketNotifier>

#include <deque>

struct redisAsyncContext;

namespace jobwheel {

/// One hiredis socket on the event loop. It is never reopened, and calls back only outside hiredis's own calls.
class RedisConnection : public QObject
{
    Q_OBJECT
public:
    /// `address` is numeric, since hiredis would block on a name. Silence for `timeout` ends the connection.
    RedisConnection(Clock& clock, const QString& address, int port, Duration timeout);
    ~RedisConnection() override;

    /// Commands are pipelined, and answered in order.
    void send(const RedisArgs& words, QObject* context, Reply<RedisValue> reply);

    /// Closes the socket now, and fails the commands in flight on the next turn.
    void abandon(const QString& reason);

signals:
    /// The socket is closed already. The receiver calls abandon().
    void lost(const QString& reason);

private:
    struct Call {
        QPointer<QObject> context;
        Reply<RedisValue> reply;
    };

    void watchSocket();
    void releaseSocket();
    void noteLoss(const QString& reason);
    void deliver();
    void awaitReply();

    Duration m_timeout;
    std::unique_ptr<Timer> m_silence;
    redisAsyncContext* m_hiredis = nullptr;
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    std::deque<Call> m_calls;
    std::deque<Result<RedisValue>> m_answers; ///< To the first of the calls.
    QString m_lossReason;
};

} // namespace jobwheel

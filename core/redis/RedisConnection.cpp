#include "redis/RedisConnection.h"

#include "base/Worker.h"

#include <csignal>
#include <fcntl.h>
#include <hiredis/async.h>

namespace jobwheel {
namespace {

RedisValue toRedisValue(const redisReply& reply)
{
    RedisValue value;
    if (reply.type == REDIS_REPLY_INTEGER) {
        value.kind = RedisValue::Kind::Integer;
        value.integer = reply.integer;
    } else if (reply.type == REDIS_REPLY_ARRAY) {
        value.kind = RedisValue::Kind::List;
        value.items.reserve(reply.elements);
        for (std::size_t index = 0; index < reply.elements; ++index)
            value.items.push_back(toRedisValue(*reply.element[index]));
    } else if (reply.type != REDIS_REPLY_NIL) {
        value.kind = RedisValue::Kind::Text;
        value.bytes = QByteArray(reply.str, static_cast<qsizetype>(reply.len));
    }
    return value;
}

Error toRedisError(const QString& text)
{
    // Where in a script it happened matters only for a plain error, which is the script's own fault.
    return {ErrorKind::Redis, "Redis answers: " + (text.startsWith(u"ERR") ? text : text.section(" script: ", 0, 0))};
}

RedisConnection& connectionOf(void* data)
{
    return *static_cast<RedisConnection*>(data);
}

} // namespace

RedisConnection::RedisConnection(Clock& clock, const QString& address, int port, Duration timeout)
    : m_timeout(timeout), m_silence(clock.makeTimer())
{
    // hiredis writes with write(2), which would end the process once the server has gone.
    std::signal(SIGPIPE, SIG_IGN);

    m_hiredis = redisAsyncConnect(address.toLatin1().constData(), port);
    if (m_hiredis == nullptr || m_hiredis->err != 0) {
        noteLoss(m_hiredis != nullptr ? QString::fromUtf8(m_hiredis->errstr) : QString("Out of memory"));
        releaseSocket();
        return;
    }
    fcntl(m_hiredis->c.fd, F_SETFD, FD_CLOEXEC);
    redisEnableKeepAlive(&m_hiredis->c);
    watchSocket();
}

RedisConnection::~RedisConnection()
{
    releaseSocket();
}

// The Qt adapter that comes with hiredis deletes its notifiers inside their own signals, and hides a failed connect.
void RedisConnection::watchSocket()
{
    m_readable.setSocket(m_hiredis->c.fd);
    m_writable.setSocket(m_hiredis->c.fd);
    connect(&m_readable, &QSocketNotifier::activated, this, [this] {
        redisAsyncHandleRead(m_hiredis);
        deliver();
    });
    connect(&m_writable, &QSocketNotifier::activated, this, [this] {
        // A large command that is still going out over a slow link is not silence.
        if (m_silence->isActive())
            awaitReply();
        redisAsyncHandleWrite(m_hiredis);
    });

    m_hiredis->data = this;
    auto& hooks = m_hiredis->ev;
    hooks.data = this;
    hooks.addRead = [](void* self) { connectionOf(self).m_readable.setEnabled(true); };
    hooks.delRead = [](void* self) { connectionOf(self).m_readable.setEnabled(false); };
    hooks.addWrite = [](void* self) { connectionOf(self).m_writable.setEnabled(true); };
    hooks.delWrite = [](void* self) { connectionOf(self).m_writable.setEnabled(false); };
    // Called whenever hiredis frees the context, which it does by itself after any error.
    hooks.cleanup = [](void* data) {
        RedisConnection& self = connectionOf(data);
        self.m_readable.setEnabled(false);
        self.m_writable.setEnabled(false);
        if (const redisAsyncContext* freed = std::exchange(self.m_hiredis, nullptr))
            self.noteLoss(QString::fromUtf8(freed->c.errstr));
    };
}

void RedisConnection::releaseSocket()
{
    if (m_hiredis != nullptr)
        redisAsyncFree(std::exchange(m_hiredis, nullptr));
}

void RedisConnection::noteLoss(const QString& reason)
{
    m_lossReason = reason.isEmpty() ? QString("The connection was closed") : reason;
    postToMain(this, [this] { emit lost(m_lossReason); });
}

void RedisConnection::send(const RedisArgs& words, QObject* context, Reply<RedisValue> reply)
{
    m_calls.push_back({context, std::move(reply)});
    if (m_hiredis == nullptr)
        return;

    std::vector<const char*> starts;
    std::vector<std::size_t> lengths;
    for (const RedisArg& word : words) {
        starts.push_back(word.bytes.constData());
        lengths.push_back(static_cast<std::size_t>(word.bytes.size()));
    }
    const auto collect = [](redisAsyncContext* hiredis, void* data, void* /*unused*/) {
        const auto* answer = static_cast<const redisReply*>(data);
        if (answer == nullptr)
            return;
        auto& answers = connectionOf(hiredis->data).m_answers;
        if (answer->type == REDIS_REPLY_ERROR)
            answers.emplace_back(fail(toRedisError(QString::fromUtf8(answer->str))));
        else
            answers.emplace_back(toRedisValue(*answer));
    };
    if (redisAsyncCommandArgv(m_hiredis, collect, nullptr, static_cast<int>(words.size()), starts.data(),
                              lengths.data()) != REDIS_OK) {
        releaseSocket();
        return noteLoss("A command could not be sent");
    }
    if (!m_silence->isActive())
        awaitReply();
    // Now and not on the next turn, so that Redis works while this process does.
    if ((m_hiredis->c.flags & REDIS_CONNECTED) != 0)
        redisAsyncHandleWrite(m_hiredis);
}

void RedisConnection::deliver()
{
    if (m_answers.empty())
        return;
    if (m_answers.size() == m_calls.size())
        m_silence->stop();
    else
        awaitReply();

    const QPointer<QObject> alive(this);
    while (alive && !m_answers.empty()) {
        const Call call = std::move(m_calls.front());
        Result<RedisValue> answer = std::move(m_answers.front());
        m_calls.pop_front();
        m_answers.pop_front();
        if (call.context)
            call.reply(std::move(answer));
    }
}

void RedisConnection::awaitReply()
{
    m_silence->start(m_timeout, [this] {
        // If it was this process that stood still, the reply is waiting to be read.
        if (m_hiredis != nullptr && (m_hiredis->c.flags & REDIS_CONNECTED) != 0)
            redisAsyncHandleRead(m_hiredis);
        if (!m_answers.empty())
            return deliver();
        if (m_hiredis == nullptr)
            return;
        releaseSocket();
        noteLoss("No answer within " + formatDuration(m_timeout));
    });
}

void RedisConnection::abandon(const QString& reason)
{
    releaseSocket();
    m_silence->stop();
    for (Call& call : std::exchange(m_calls, {})) {
        Result<RedisValue> answer = fail(ErrorKind::Redis, reason);
        if (!m_answers.empty()) {
            answer = std::move(m_answers.front());
            m_answers.pop_front();
        }
        if (call.context)
            replyLater(call.context.data(), std::move(call.reply), std::move(answer));
    }
}

} // namespace jobwheel

#include "redis/RedisClient.h"

#include "base/Log.h"
#include "base/Worker.h"
#include "redis/RedisConnection.h"

#include <QHostInfo>

namespace jobwheel {

RedisClient::RedisClient(Clock& clock, RedisUrl url) : m_clock(clock), m_url(std::move(url)), m_retry(clock.makeTimer())
{
}

RedisClient::~RedisClient()
{
    close();
}

void RedisClient::open()
{
    if (m_state == State::Closed)
        startAttempt();
}

void RedisClient::close()
{
    m_state = State::Closed;
    m_problem = "The connection to Redis is closed";
    m_failures = 0;
    m_retry->stop();
    tearDown();
}

void RedisClient::startAttempt()
{
    m_state = State::Connecting;
    m_attempt = std::make_unique<QObject>();
    if (!QHostAddress(m_url.host).isNull()) {
        m_addresses = QStringList{m_url.host};
        return connectToNextAddress();
    }
    m_retry->start(timeout, [this] { backOff("Its name was not resolved within " + formatDuration(timeout)); });
    QHostInfo::lookupHost(m_url.host, this, [this, attempt = QPointer(m_attempt.get())](const QHostInfo& info) {
        if (!attempt)
            return;
        m_retry->stop();
        m_addresses.clear();
        for (const QHostAddress& address : info.addresses())
            m_addresses << address.toString();
        if (m_addresses.isEmpty())
            backOff(info.errorString());
        else
            connectToNextAddress();
    });
}

void RedisClient::connectToNextAddress()
{
    m_connection = std::make_unique<RedisConnection>(m_clock, m_addresses.takeFirst(), m_url.port, timeout);
    connect(m_connection.get(), &RedisConnection::lost, m_attempt.get(), [this](const QString& reason) {
        if (isReady() || m_addresses.isEmpty())
            return backOff(reason);
        m_connection->setParent(this);
        m_connection.release()->deleteLater();
        connectToNextAddress();
    });

    std::vector<RedisArgs> steps;
    if (!m_url.user.isEmpty())
        steps.push_back({"AUTH", m_url.user, m_url.password});
    else if (!m_url.password.isEmpty())
        steps.push_back({"AUTH", m_url.password});
    if (m_url.database != 0)
        steps.push_back({"SELECT", m_url.database});
    // Refused while Redis loads its data, and without the password that it wants.
    steps.push_back({"PING"});
    greet(std::move(steps));
}

void RedisClient::greet(std::vector<RedisArgs> steps)
{
    if (steps.empty())
        return becomeReady();
    const RedisArgs step = steps.front();
    steps.erase(steps.begin());
    m_connection->send(step, m_attempt.get(), [this, steps](Result<RedisValue> answer) {
        if (answer)
            greet(steps);
        else
            backOff(answer.error().message);
    });
}

void RedisClient::becomeReady()
{
    log(m_failures > 0 ? LogLevel::Info : LogLevel::Debug, "redis", "Connected to " + m_url.describe());
    m_state = State::Ready;
    m_failures = 0;
    for (WaitingCommand& waiting : std::exchange(m_waiting, {}))
        m_connection->send(waiting.words, waiting.context, std::move(waiting.reply));
    emit becameReady();
}

void RedisClient::backOff(const QString& reason)
{
    const QString problem = QString("Redis at %1 cannot be used: %2").arg(m_url.describe(), reason);
    if (m_failures == 0 || problem != m_problem)
        logWarning("redis", problem);
    m_problem = problem;
    m_state = State::BackingOff;
    tearDown();
    m_retry->start(std::min<Duration>(100ms * (1 << std::min(m_failures++, 5)), 2s), [this] { startAttempt(); });
}

void RedisClient::tearDown()
{
    m_attempt.reset();
    m_sentScripts.clear();
    if (m_connection) {
        m_connection->abandon(m_problem);
        // It may be the caller.
        m_connection->setParent(this);
        m_connection.release()->deleteLater();
    }
    for (WaitingCommand& waiting : std::exchange(m_waiting, {}))
        replyLater(waiting.context.data(), std::move(waiting.reply), fail(ErrorKind::Redis, m_problem));
}

void RedisClient::command(RedisArgs words, QObject* context, Reply<RedisValue> reply)
{
    if (m_state == State::Ready)
        m_connection->send(words, context, std::move(reply));
    else if (m_state == State::Connecting && m_failures == 0)
        m_waiting.push_back({std::move(words), context, std::move(reply)});
    else
        replyLater(context, std::move(reply), fail(ErrorKind::Redis, m_problem));
}

void RedisClient::run(const RedisScript& script, const RedisArgs& keys, RedisArgs arguments, QObject* context,
                      Reply<RedisValue> reply)
{
    RedisArgs words{"EVALSHA", script.sha1, static_cast<int>(keys.size())};
    words.insert(words.end(), keys.begin(), keys.end());
    words.insert(words.end(), std::make_move_iterator(arguments.begin()), std::make_move_iterator(arguments.end()));
    const auto withSource = [source = script.source](RedisArgs call) {
        call[0] = "EVAL";
        call[1] = source;
        return call;
    };

    if (!m_sentScripts.contains(script.sha1)) {
        if (isReady())
            m_sentScripts.insert(script.sha1);
        return command(withSource(std::move(words)), context, std::move(reply));
    }
    command(words, context, [self = QPointer(this), words, withSource, context, reply](Result<RedisValue> answer) {
        if (self && !answer && answer.error().message.contains(u"NOSCRIPT"))
            self->command(withSource(words), context, reply);
        else
            reply(std::move(answer));
    });
}

void RedisClient::checkWritable(QObject* context, Reply<void> reply)
{
    command(
        {"SET", "jobwheel:write-probe", 1, "PX", 1}, context,
        [reply = std::move(reply)](Result<RedisValue> answer) { reply(answer.map([](const RedisValue& /*ok*/) {})); });
}

} // namespace jobwheel

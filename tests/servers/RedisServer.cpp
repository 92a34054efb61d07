#include "servers/RedisServer.h"

#include "support/Suite.h"

namespace jobwheel::test {

RedisServer::RedisServer(QStringList extraArguments) : m_extraArguments(std::move(extraArguments))
{
    start();
}

void RedisServer::start()
{
    m_process = std::make_unique<ChildProcess>();
    m_process->start("redis-server", QStringList{"--bind", "127.0.0.1", "--port", QString::number(m_port), "--save", "",
                                                 "--dir", m_folder.path()} +
                                         m_extraArguments);
    QByteArray output;
    while (!output.contains("Ready to accept connections")) {
        if (!m_process->waitForReadyRead(patienceMs))
            qFatal("redis-server did not start: %s %s", qPrintable(m_process->errorString()), output.constData());
        output += m_process->readAll();
    }
}

void RedisServer::stop()
{
    m_process.reset();
}

void RedisServer::restart()
{
    stop();
    start();
}

QString RedisServer::url() const
{
    return QStringLiteral("redis://127.0.0.1:%1").arg(m_port);
}

QString RedisServer::command(const QStringList& arguments) const
{
    ChildProcess client;
    client.start("redis-cli", QStringList{"-h", "127.0.0.1", "-p", QString::number(m_port)} + arguments);
    client.waitForFinished(patienceMs);
    return QString::fromUtf8(client.readAll()).trimmed();
}

} // namespace jobwheel::test

#include "consumers/QueueConsumer.h"

#include "support/Suite.h"

#include <QJsonDocument>

namespace jobwheel::test {

QueueConsumer::QueueConsumer(QString redisUrl, QString library, QString queueName)
    : m_arguments{sourcePath("tests/consumers/consume.js"), std::move(library), std::move(redisUrl),
                  std::move(queueName)}
{
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_process, [this] { read(); });
}

QueueConsumer::~QueueConsumer()
{
    m_process.disconnect();
}

bool QueueConsumer::start()
{
    m_process.setProcessChannelMode(QProcess::SeparateChannels);
    m_process.start("node", m_arguments);
    return waitForAnswer();
}

bool QueueConsumer::order(const QByteArray& command)
{
    m_process.write(command + '\n');
    return waitForAnswer();
}

bool QueueConsumer::waitForAnswer()
{
    if (!eventually([this] { return m_answered || m_process.state() == QProcess::NotRunning; }) || !m_answered)
        qWarning("The consumer does not answer: %s", m_process.readAllStandardError().constData());
    return std::exchange(m_answered, false);
}

bool QueueConsumer::waitForMessages(qsizetype count)
{
    return eventually([&] { return m_messages.size() >= count; });
}

void QueueConsumer::clear()
{
    m_messages.clear();
    m_latest.clear();
    m_versionsInOrder = true;
}

void QueueConsumer::read()
{
    while (m_process.canReadLine()) {
        const QByteArray line = m_process.readLine();
        if (!line.startsWith("job ")) {
            m_answered = true;
            continue;
        }
        const QJsonObject message = QJsonDocument::fromJson(line.mid(4)).object();
        m_messages.append(message);
        QJsonObject& kept = m_latest[message["platform"].toString() + u':' + message["externalId"].toString()];
        if (message["version"].toInteger() >= kept.value("version").toInteger())
            kept = message;
        else
            m_versionsInOrder = false;
    }
}

} // namespace jobwheel::test

#pragma once

#include "servers/ChildProcess.h"

#include <QJsonObject>

namespace jobwheel::test {

/// A real Bull or BullMQ worker in a Node process. Messages arrive while the event loop turns.
class QueueConsumer
{
public:
    /// `library` is "bull", "bullmq" or, for its previous major version, "bullmq5".
    explicit QueueConsumer(QString redisUrl, QString library = "bull", QString queueName = "scraped-jobs");
    ~QueueConsumer();

    /// Waits until the worker is connected; false if it exits instead.
    [[nodiscard]] bool start();
    /// The whole queue, as an operator would. Each waits until it is done.
    [[nodiscard]] bool pause() { return order("pause"); }
    [[nodiscard]] bool resume() { return order("resume"); }

    /// In the order of arrival.
    [[nodiscard]] const QList<QJsonObject>& messages() const { return m_messages; }
    /// The highest version of each posting, by "platform:externalId": what a consumer would have stored.
    [[nodiscard]] const QHash<QString, QJsonObject>& latest() const { return m_latest; }
    /// Whether no posting's version has ever been followed by a lower one.
    [[nodiscard]] bool versionsInOrder() const { return m_versionsInOrder; }
    void clear();

    /// Waits until at least `count` messages have come.
    [[nodiscard]] bool waitForMessages(qsizetype count);

private:
    bool order(const QByteArray& command);
    bool waitForAnswer();
    void read();

    QStringList m_arguments;
    QList<QJsonObject> m_messages;
    QHash<QString, QJsonObject> m_latest;
    bool m_versionsInOrder = true;
    bool m_answered = false;
    ChildProcess m_process;
};

} // namespace jobwheel::test

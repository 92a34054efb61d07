#pragma once

#include "consumers/QueueConsumer.h"
#include "servers/ServiceProcess.h"
#include "servers/TestBoard.h"
#include "support/Suite.h"

namespace jobwheel::test {

// Steps that the end-to-end tests share.

/// Starts a manual run and returns it once it has ended; empty if it is refused or never ends.
QJsonObject scrapeAndWait(ServiceProcess& service, const QString& platform = QStringLiteral("greenhouse"));

/// Newest first.
QJsonArray runsOf(ServiceProcess& service, const QString& platform = QStringLiteral("greenhouse"));

/// Waits until nothing is pending and the queue is empty.
[[nodiscard]] bool queueDrains(ServiceProcess& service);

[[nodiscard]] bool readinessBecomes(ServiceProcess& service, bool ready);

/// The titles of the postings that a consumer holds as active, by external id.
QMap<QString, QString> activeTitles(const QueueConsumer& consumer);

} // namespace jobwheel::test

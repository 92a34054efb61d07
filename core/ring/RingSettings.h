#pragma once

#include "base/Time.h"

#include <QObject>

#include <functional>

namespace jobwheel {

struct RingSettings {
    QString node;
    int workers = 32;
    Duration lockTimeout = 30s; ///< A node that is silent for this long loses its entries in the crawl queue.
    Duration hostDelay = 500ms; ///< Only to flag hosts that are asked for more.
    QString name = QStringLiteral("scraped-jobs"); ///< Keeps deployments apart in one Redis.
    int backlog = 50;       ///< Entries that may wait for a worker. Few, since they leave in a burst after a stall.
    bool redisClock = true; ///< A shared ring keeps Redis's time, on which all nodes agree. Off: the Clock's.
};

/// Calls `done` once, however the scrape ends. Destroying `context` cancels it.
using ScrapeSource = std::function<void(const QString& sourceId, QObject* context, std::function<void()> done)>;

} // namespace jobwheel

#pragma once

#include "redis/RedisClient.h"
#include "ring/Ring.h"
#include "servers/Databases.h"
#include "servers/RedisServer.h"
#include "store/Database.h"
#include "support/ManualClock.h"

namespace jobwheel::test {

/// Ring nodes on one database and a manual clock, whose scrapes are only written down.
class RingRig
{
public:
    struct Scrape {
        QString sourceId;
        QString node;
        Instant at;
    };

    /// `shared`: in Redis, as against in the process.
    explicit RingRig(bool shared, DatabaseKind kind = DatabaseKind::Memory);
    ~RingRig();

    Ring& addNode(RingSettings settings = {}, bool start = true);
    void drain(Ring& ring);
    /// With no farewell, as after `kill -9`.
    void kill(Ring& ring);
    void replaceDatabase();

    /// The sources PREFIX0, PREFIX1 and so on, as another process would add them.
    void addSources(const QString& prefix, int count, Duration interval, const QString& host = "jobs.example");
    void remove(const QStringList& ids);
    void retime(const QStringList& ids, Duration interval);
    void write(const std::function<void(Session&)>& job);

    /// Moves the clock from timer to timer, waiting for the nodes each time. Timers fire up to `jitter` late.
    void run(Duration duration, Duration jitter = 0ms);
    /// Waits until Redis is back in touch.
    void reconnect();
    RingStatus status(Ring& ring);

    /// The number of scrapes started in each of the last `count` seconds.
    [[nodiscard]] QList<int> perSecond(int count) const;
    [[nodiscard]] QList<Instant> timesOf(const QString& sourceId) const;
    /// Between one scrape of a source and its next, over all sources.
    [[nodiscard]] std::pair<Duration, Duration> shortestAndLongestGap() const;

    ManualClock clock;
    std::optional<RedisServer> server;
    QList<Scrape> scrapes;
    std::function<Duration(const QString& sourceId)> scrapeTime = [](const QString& /*sourceId*/) { return 0ms; };
    int overlaps = 0; ///< Scrapes that started while the same source was being scraped.

private:
    class WatchedClock;
    struct Node;
    void settle();

    SystemClock m_systemClock;
    DatabaseKind m_kind;
    std::unique_ptr<RedisClient> m_redis;
    std::unique_ptr<Database> m_database;
    QHash<QString, QPointer<QObject>> m_inFlight;
    std::vector<std::unique_ptr<Node>> m_nodes;
};

QStringList numbered(const QString& prefix, int count);
/// Prints the counts if not.
bool allWithin(const QList<int>& counts, int least, int most);

} // namespace jobwheel::test

#pragma once

#include "base/Result.h"
#include "store/RingStore.h"

#include <map>

class QObject;

namespace jobwheel {

/// A source in the crawl queue.
struct CrawlEntry {
    QString id;
    QString sourceId;
};

enum class TickMode {
    Work,  ///< Turn the rings and take entries.
    Drain, ///< Only keep the entries held.
    Leave, ///< Let other nodes claim them.
};

constexpr auto enumNames(TickMode /*tag*/)
{
    return std::array{"work", "drain", "leave"};
}

struct Tick {
    TickMode mode = TickMode::Work;
    int freeWorkers = 0;
    QList<CrawlEntry> finished;
};

struct TickResult {
    QList<CrawlEntry> taken;          ///< After a fault, also those that the node holds already.
    std::optional<Duration> untilDue; ///< Unset while there is no ring.
};

/// Changes of membership, which take effect only if no other node has moved the cursor since it was read.
struct RingUpdate {
    QString expectedCursor;
    QString nextCursor;
    bool startsOver = false; ///< Empties the rings first.
    QList<RingMember> members;
};

struct RingSnapshot {
    struct Hand {
        Duration interval{};
        qint64 size = 0;
        double position = 0;
        Instant movedAt;
        Instant lateFrom;
    };

    Instant now;
    QList<Hand> hands;
    std::map<qint64, qint64> pushesBySecond;
    qint64 queued = 0;
    qint64 liveWorkers = 0;
    std::optional<Instant> oldestWaiting; ///< When the entry that no worker has taken for longest was pushed.
};

/// Where the rings and the crawl queue live. Each call is atomic.
class RingBackend
{
public:
    virtual ~RingBackend() = default;

    virtual void tick(const Tick& tick, QObject* context, Reply<TickResult> reply) = 0;
    /// How far the rings have followed the database. Empty when they are new, or lost.
    virtual void cursor(QObject* context, Reply<QString> reply) = 0;
    /// Answers whether it took effect.
    virtual void apply(const RingUpdate& update, QObject* context, Reply<bool> reply) = 0;
    virtual void snapshot(QObject* context, Reply<RingSnapshot> reply) = 0;
};

} // namespace jobwheel

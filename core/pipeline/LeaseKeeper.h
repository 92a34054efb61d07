#pragma once

#include "base/Clock.h"
#include "store/LeaseStore.h"

#include <QPointer>
#include <list>

namespace jobwheel {

class Database;

/// The heartbeat of all the leases that this node holds.
class LeaseKeeper : public QObject
{
public:
    LeaseKeeper(Clock& clock, Database& database, QString node, Duration timeout);

    [[nodiscard]] const QString& node() const { return m_node; }
    [[nodiscard]] Duration timeout() const { return m_timeout; }

    /// Renews `lease` until it is forgotten or `holder` is gone. Calls `lost` if it has changed hands, or could not
    /// be renewed for so long that it may have.
    void keep(const Lease& lease, QObject* holder, std::function<void()> lost);
    void forget(const Lease& lease);
    /// Forgets it and frees its row. If that fails, it goes stale by itself.
    void release(const Lease& lease);

private:
    struct Kept {
        Lease lease;
        QPointer<QObject> holder;
        std::function<void()> lost;
        Instant renewedAt;
    };

    void beat();
    void renewAll();
    void loseWhere(const std::function<bool(const Kept&)>& isLost);

    Clock& m_clock;
    Database& m_database;
    QString m_node;
    Duration m_timeout;
    std::list<Kept> m_kept;
    std::unique_ptr<Timer> m_timer;
    bool m_renewing = false;
};

} // namespace jobwheel

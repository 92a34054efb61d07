#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "model/Status.h"

namespace jobwheel {

class Database;

/// Finds the hosts whose ring sources ask for more than politeness allows. That takes a scan of the sources, so the
/// answer is kept until they change, and for longer where the scan is slow.
class HostLoad : public QObject
{
public:
    HostLoad(Clock& clock, Database& database, Duration hostDelay)
        : m_clock(clock), m_database(database), m_hostDelay(hostDelay)
    {
    }

    void overloaded(QObject* context, std::function<void(const QList<OverloadedHost>&)> reply);

private:
    Clock& m_clock;
    Database& m_database;
    Duration m_hostDelay;
    QList<OverloadedHost> m_hosts;
    qint64 m_revision = -1;
    Instant m_keepUntil;
};

} // namespace jobwheel

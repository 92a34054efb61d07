#pragma once

#include "base/Clock.h"
#include "ring/RingBackend.h"

namespace jobwheel {

class Database;

/// Keeps the rings' membership following the database, a page at a time. The cursor lives with the rings, so any node
/// carries on where another stopped, and rings that lose it are built again.
class RingSync : public QObject
{
    Q_OBJECT
public:
    RingSync(Clock& clock, Database& database, RingBackend& backend);

    void start();
    void stop();
    void syncNow();

signals:
    void ringsChanged();

private:
    void readCursor();
    void readChanges(const QString& cursor);
    void apply(const RingUpdate& update);
    void rest(const Result<void>& outcome);

    Database& m_database;
    RingBackend& m_backend;
    std::unique_ptr<Timer> m_poll;
    bool m_started = false;
    bool m_busy = false;
    bool m_again = false;
    bool m_failing = false;
};

} // namespace jobwheel

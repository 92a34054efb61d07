#pragma once

#include "base/Clock.h"

namespace jobwheel {

class Database;

struct CleanupSettings {
    Duration retention = 24h * 90;
    bool keepUnpublished = false; ///< A queue is configured.
};

/// Closes expired postings and removes what is older than the retention, in steps that keep other writes waiting
/// only briefly. It runs at once, then every minute, and ends with this object.
class Cleanup : public QObject
{
    Q_OBJECT
public:
    Cleanup(Clock& clock, Database& database, CleanupSettings settings);

signals:
    void postingsChanged();
    void roundFinished();

private:
    struct Counts {
        qint64 expired = 0;
        qint64 postings = 0;
        qint64 runs = 0;
    };

    void step(Counts total);

    Clock& m_clock;
    Database& m_database;
    CleanupSettings m_settings;
    std::unique_ptr<Timer> m_timer;
};

} // namespace jobwheel

#pragma once

#include "base/Clock.h"
#include "ring/RingBackend.h"
#include "ring/RingSettings.h"

namespace jobwheel {

/// This node's part in the rings: it ticks them, and scrapes what it takes from the crawl queue.
class RingWorkers : public QObject
{
    Q_OBJECT
public:
    RingWorkers(Clock& clock, RingBackend& backend, RingSettings settings, ScrapeSource scrape);
    ~RingWorkers() override;

    void start();
    void tickSoon();
    void drain();
    void interruptAll();
    [[nodiscard]] bool isIdle() const;

signals:
    void idle();

private:
    enum class State { Stopped, Working, Draining, Leaving };

    struct Scrape {
        QString entryId;
        std::unique_ptr<QObject> context;
    };

    void tickWithin(Duration delay);
    void tick();
    void endTick(const Tick& sent, const Result<TickResult>& result);
    void begin(const CrawlEntry& entry);
    void end(const QString& sourceId);
    void leaveIfDrained();

    Clock& m_clock;
    RingBackend& m_backend;
    RingSettings m_settings;
    ScrapeSource m_scrape;
    std::unique_ptr<Timer> m_timer;
    Instant m_tickAt;
    State m_state = State::Stopped;
    bool m_ticking = false;
    bool m_tickAgain = false;
    bool m_failing = false;
    bool m_saturated = false; ///< The last tick filled every free worker, so more entries may be waiting.
    std::map<QString, Scrape> m_scrapes;
    QList<CrawlEntry> m_finished; ///< Until a tick has reported them.
};

} // namespace jobwheel

#include "FetchRig.h"
#include "fetch/HostThrottle.h"
#include "support/ManualClock.h"

namespace jobwheel::test {
namespace {

struct PoliteRig {
    explicit PoliteRig(Duration delay, int concurrency = 2)
        : fetcher(clock, {.hostConcurrency = concurrency, .hostDelay = delay, .timeout = 1h, .guard = loopbackGuard()})
    {
        site.on("/slow", always({.hold = true}));
    }

    void start(const QString& path, int count = 1, const FetchOptions& options = {.ignoreRobots = true})
    {
        for (int index = 0; index < count; ++index)
            fetches.start(fetcher, site.url(path), options);
    }

    /// The site gets to that many requests, and no more.
    bool staysAt(qsizetype requests)
    {
        const bool reached = eventually([&] { return site.requests().size() >= requests; });
        letEventsRun();
        return reached && site.requests().size() == requests;
    }

    ManualClock clock;
    TestSite site;
    WebFetcher fetcher;
    Fetches fetches;
};

} // namespace

class PolitenessTest : public QObject
{
    Q_OBJECT
private slots:
    void keepsToTheConcurrencyEvenAboveSix()
    {
        PoliteRig rig(0ms, 16);
        rig.start("/slow", 20);
        QVERIFY(rig.staysAt(16));
        TestSite other;
        VERIFY_OK(fetchNow(rig.fetcher, other.url("/jobs")));
        rig.site.release();
        QVERIFY(rig.staysAt(20));
    }

    void aCancelledFetchFreesItsSlot()
    {
        PoliteRig rig(0ms, 1);
        auto cancelled = std::make_unique<Fetches>();
        cancelled->start(rig.fetcher, rig.site.url("/slow"));
        cancelled->start(rig.fetcher, rig.site.url("/never"));
        rig.start("/jobs");
        QVERIFY(rig.staysAt(1));
        cancelled.reset();
        QVERIFY(rig.fetches.reach(1));
        QCOMPARE(rig.site.hits("/never"), 0);
    }

    void spacesRequests()
    {
        PoliteRig rig(500ms);
        rig.start("/jobs", 3);
        QVERIFY(rig.staysAt(1));
        rig.clock.advance(499ms);
        QVERIFY(rig.staysAt(1));
        rig.clock.advance(1ms);
        QVERIFY(rig.staysAt(2));
    }

    void takesTheLongestOfTheGaps()
    {
        PoliteRig rig(0ms);
        rig.site.serve("/robots.txt", "User-agent: *\nCrawl-delay: 7", "text/plain");
        rig.start("/jobs", 2, {});
        QVERIFY(rig.fetches.reach(1));
        QCOMPARE(rig.fetcher.hostGap(QUrl(rig.site.url())), 7s);
        QCOMPARE(rig.clock.untilNextTimer(), 7s);
        TestSite api;
        VERIFY_OK(fetchNow(rig.fetcher, {.url = QUrl(api.url()), .publicApi = true, .minimumGap = 3s}));
        QCOMPARE(rig.fetcher.hostGap(QUrl(api.url())), 3s);
    }

    void nobodyWaitsOutAnHourOfCrawlDelay()
    {
        PoliteRig rig(0ms);
        rig.site.serve("/robots.txt", "User-agent: *\nCrawl-delay: 3600", "text/plain");
        rig.start("/jobs", 2, {});
        QVERIFY(rig.fetches.reach(2));
        QCOMPARE(rig.fetches.done, QStringList({"throttled", "ok"}));
    }

    void retryAfterPausesTheWholeHost()
    {
        PoliteRig rig(0ms, 1);
        rig.site.on("/busy", always({"", 429, {{"Retry-After", "20"}}}));
        rig.start("/busy");
        rig.start("/jobs");
        QVERIFY(eventually([&] { return rig.clock.untilNextTimer() == 20s; }));
        rig.site.on("/busy", always({"jobs"}));
        rig.clock.advance(19s);
        QVERIFY(rig.staysAt(1));
        rig.clock.advance(1s);
        QVERIFY(rig.fetches.reach(2));
        QCOMPARE(rig.fetches.done, QStringList({"ok", "ok"}));
    }

    void aLongPauseFailsFast()
    {
        PoliteRig rig(0ms, 1);
        rig.site.on("/busy", always({"", 503, {{"Retry-After", "7200"}}}));
        rig.start("/busy");
        rig.start("/waiting");
        QVERIFY(rig.fetches.reach(2));
        rig.start("/later", 1, {});
        QVERIFY(rig.fetches.reach(3));
        QCOMPARE(rig.fetches.done, QStringList(3, "rate_limited"));
        QCOMPARE(rig.site.requests().size(), 1);
        rig.clock.advance(2h);
        VERIFY_OK(fetchNow(rig.fetcher, rig.site.url("/later")));
    }

    void givesUpATurnThatIsTooFarOff()
    {
        PoliteRig rig(1s, 1);
        rig.start("/slow", 3, {.ignoreRobots = true, .longestWait = 1500ms});
        QVERIFY(rig.fetches.reach(1));
        QVERIFY(rig.staysAt(1));
        QCOMPARE(rig.fetches.done, QStringList{"throttled"});
        // The second looked likely, but the first still holds the only slot.
        rig.clock.advance(1500ms);
        QVERIFY(rig.fetches.reach(2));
        QCOMPARE(rig.fetches.done.last(), "throttled");
    }

    void itsOwnRobotsRequestDoesNotThrottleAFetch()
    {
        PoliteRig rig(1s);
        rig.start("/jobs", 1, {.longestWait = 0ms});
        QVERIFY(eventually([&] { return rig.clock.untilNextTimer() == 1s; }));
        rig.clock.advance(1s);
        QVERIFY(rig.fetches.reach(1));
        QCOMPARE(rig.fetches.done, QStringList{"ok"});
    }

    void forgetsIdleHosts()
    {
        ManualClock clock;
        HostThrottle throttle(clock, {}, nullptr);
        throttle.pause("paused:443", 24h);
        for (int index = 0; index < 20'000; ++index) {
            const HostThrottle::Turn turn(throttle, QString::number(index), {.gap = 500ms},
                                          [](Result<void> /*granted*/) {});
            clock.advance(10ms);
        }
        QVERIFY(throttle.knownHosts() <= 1024);
        QCOMPARE(kindOf(throttle.check("paused:443", {})), "rate_limited");
    }
};

JOBWHEEL_TEST(PolitenessTest)

} // namespace jobwheel::test

#include "PolitenessTest.moc"

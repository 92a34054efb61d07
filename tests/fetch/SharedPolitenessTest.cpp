#include "FetchRig.h"
#include "redis/RedisClient.h"
#include "servers/RedisServer.h"

namespace jobwheel::test {
namespace {

struct FetchingNode {
    FetchingNode(const RedisServer& server, const FetchSettings& settings)
        : redis(clock, *RedisUrl::parse(server.url())), fetcher(clock, settings, &redis)
    {
        redis.open();
    }

    SystemClock clock;
    RedisClient redis;
    WebFetcher fetcher;
};

struct TwoNodes {
    explicit TwoNodes(const FetchSettings& settings = quickSettings()) : one(server, settings), other(server, settings)
    {
        site.on("/slow", always({.hold = true}));
    }

    [[nodiscard]] QString key(const QString& part) const
    {
        return "jobwheel:host:" + QUrl(site.url()).authority() + u':' + part;
    }

    RedisServer server;
    TestSite site;
    FetchingNode one;
    FetchingNode other;
    Fetches fetches;
};

} // namespace

class SharedPolitenessTest : public QObject
{
    Q_OBJECT
private slots:
    void concurrencyHoldsAcrossNodes()
    {
        TwoNodes rig;
        for (FetchingNode* node : {&rig.one, &rig.one, &rig.other, &rig.other})
            rig.fetches.start(node->fetcher, rig.site.url("/slow"));
        for (const int requests : {2, 4}) {
            QVERIFY(eventually([&] { return rig.site.hits("/slow") >= requests; }));
            letEventsRun();
            QCOMPARE(rig.site.held(), 2);
            QVERIFY(rig.server.command({"PTTL", rig.key("slots")}).toInt() > 0);
            rig.site.release();
        }
        QVERIFY(eventually([&] { return rig.server.command({"DBSIZE"}) == u"0"; }));
    }

    void theDelayHoldsAcrossNodes()
    {
        FetchSettings settings = quickSettings();
        settings.hostDelay = 100ms;
        TwoNodes rig(settings);
        const Instant start = rig.one.clock.now();
        for (int index = 0; index < 10; ++index)
            rig.fetches.start((index % 2 == 0 ? rig.one : rig.other).fetcher, rig.site.url("/jobs"));
        QVERIFY(rig.fetches.reach(10));
        QVERIFY(rig.one.clock.now() - start >= 9 * 99ms);
    }

    void aBusyNodeDoesNotStarveAnother()
    {
        FetchSettings settings = quickSettings();
        settings.hostConcurrency = 1;
        TwoNodes rig(settings);
        rig.fetches.start(rig.one.fetcher, rig.site.url("/slow"));
        QVERIFY(eventually([&] { return rig.site.held() == 1; }));
        for (int index = 0; index < 200; ++index)
            rig.fetches.start(rig.one.fetcher, rig.site.url("/many"));
        rig.fetches.start(rig.other.fetcher, rig.site.url("/single"));
        QVERIFY(eventually([&] { return rig.server.command({"EXISTS", rig.key("next")}) == u"1"; }));
        rig.site.release();
        QVERIFY(rig.fetches.reach(202));
        QCOMPARE(rig.site.requests().last().path, "/many");
    }

    void aPauseHoldsAcrossNodes()
    {
        TwoNodes rig;
        rig.site.on("/busy", always({"", 429, {{"Retry-After", "3600"}}}));
        QCOMPARE(kindOf(fetchNow(rig.one.fetcher, rig.site.url("/busy"))), "rate_limited");
        QVERIFY(eventually([&] { return rig.server.command({"PTTL", rig.key("pause")}).toInt() > 0; }));
        QCOMPARE(kindOf(fetchNow(rig.other.fetcher, rig.site.url("/jobs"))), "rate_limited");
        QCOMPARE(rig.site.hits("/jobs"), 0);
    }

    void aDeadNodesSlotsLapse()
    {
        TwoNodes rig;
        const Instant lapse = rig.one.clock.now() + 700ms;
        const QString score = QString::number(toEpochMs(lapse));
        rig.server.command({"ZADD", rig.key("slots"), score, "dead:1", score, "dead:2"});
        VERIFY_OK(fetchNow(rig.one.fetcher, rig.site.url("/jobs")));
        QVERIFY(rig.one.clock.now() >= lapse);
    }

    void aLongRequestKeepsItsSlot()
    {
        TwoNodes rig;
        rig.fetches.start(rig.one.fetcher, rig.site.url("/slow"));
        QVERIFY(eventually([&] { return rig.site.held() == 1; }));
        rig.server.command({"FLUSHALL"});
        QVERIFY(eventually([&] { return rig.server.command({"ZCARD", rig.key("slots")}) == u"1"; }));
    }

    void pacesLocallyWhileRedisIsDown()
    {
        TwoNodes rig;
        VERIFY_OK(fetchNow(rig.one.fetcher, rig.site.url("/jobs")));
        rig.server.stop();
        for (int index = 0; index < 3; ++index)
            rig.fetches.start(rig.one.fetcher, rig.site.url("/slow"));
        QVERIFY(eventually([&] { return rig.site.held() >= 2; }));
        letEventsRun();
        QCOMPARE(rig.site.held(), 2);
        rig.server.start();
        QVERIFY(eventually([&] { return rig.one.redis.isReady(); }));
        rig.site.release();
        QVERIFY(eventually([&] { return rig.server.command({"ZCARD", rig.key("slots")}) == u"1"; }));
    }
};

JOBWHEEL_TEST(SharedPolitenessTest)

} // namespace jobwheel::test

#include "SharedPolitenessTest.moc"

#include "ring/RingRig.h"
#include "store/RingStore.h"
#include "support/Suite.h"

namespace jobwheel::test {

/// What only the ring in Redis does: many nodes, and faults.
class SharedRingTest : public QObject
{
    Q_OBJECT

    static qsizetype scrapesBy(const RingRig& rig, const QString& node)
    {
        return std::count_if(rig.scrapes.begin(), rig.scrapes.end(),
                             [&](const auto& scrape) { return scrape.node == node; });
    }

private slots:
    void nodesShareOnePace_data() { databaseKinds({DatabaseKind::File, DatabaseKind::Postgres}); }
    void nodesShareOnePace()
    {
        QFETCH(DatabaseKind, databaseKind);
        RingRig rig(true, databaseKind);
        rig.scrapeTime = [](const QString& /*id*/) { return 300ms; };
        rig.addSources("s", 1200, 1min);
        for (const QString& node : QStringList{"a", "b", "c"})
            rig.addNode({.node = node, .workers = 3});
        rig.run(6s);
        rig.retime({"s1"}, 1h);
        rig.remove({"s2"});
        rig.run(4s);
        QVERIFY(allWithin(rig.perSecond(10), 19, 22));
        QVERIFY(scrapesBy(rig, "a") > 0 && scrapesBy(rig, "b") > 0 && scrapesBy(rig, "c") > 0);

        const RingStatus status = rig.status(rig.addNode({}, false));
        QCOMPARE(status.rings.first().size, 1198);
        QCOMPARE(status.maxQueued, 59);
    }

    void aDeadNodesEntriesAreClaimedButNotASlowOnes()
    {
        RingRig rig(true);
        rig.scrapeTime = [](const QString& /*id*/) { return 1h; };
        rig.addSources("s", 3, 1s);
        Ring& doomed = rig.addNode({.node = "doomed", .lockTimeout = 4s});
        rig.run(2s);
        rig.addNode({.node = "heir", .lockTimeout = 4s});
        rig.run(10s);
        QCOMPARE(rig.scrapes.size(), 3);

        rig.kill(doomed);
        rig.run(3s);
        QCOMPARE(scrapesBy(rig, "heir"), 0);
        rig.run(2s);
        QCOMPARE(scrapesBy(rig, "heir"), 3);
        QCOMPARE(rig.server->command({"HLEN", "jobwheel:scraped-jobs:ring:nodes"}), "1");
        QVERIFY(!rig.server->command({"XINFO", "CONSUMERS", "jobwheel:scraped-jobs:ring:crawl", "workers"})
                     .contains("doomed"));
    }

    void aDrainingNodeKeepsItsEntriesUntilItLeaves()
    {
        RingRig rig(true);
        rig.scrapeTime = [](const QString& /*id*/) { return 1h; };
        rig.addSources("s", 1, 12h);
        Ring& leaving = rig.addNode({.lockTimeout = 4s});
        rig.run(1s);
        rig.addNode({.node = "heir"});
        rig.drain(leaving);
        rig.run(10s);
        QCOMPARE(scrapesBy(rig, "heir"), 0);

        leaving.interruptAll();
        rig.run(1s);
        QCOMPARE(scrapesBy(rig, "heir"), 1);
        QCOMPARE(rig.overlaps, 0);
    }

    void recoversFromRedisFaults_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"flush", "restart", "old snapshot", "old snapshot between ticks", "out of memory"})
            QTest::newRow(fault) << fault;
    }

    void recoversFromRedisFaults()
    {
        QFETCH(QString, fault);
        RingRig rig(true);
        rig.scrapeTime = [](const QString& /*id*/) { return 700ms; };
        rig.addSources("s", 50, 5s);
        Ring& ring = rig.addNode();
        rig.run(2s);
        if (fault.startsWith("old snapshot"))
            rig.server->command({"SAVE"});
        rig.addSources("later", 50, 5s);
        rig.run(4s);

        if (fault == u"flush") {
            rig.server->command({"FLUSHALL"});
        } else if (fault == u"out of memory") {
            rig.server->command({"CONFIG", "SET", "maxmemory", "1"});
            rig.run(3s);
            rig.server->command({"CONFIG", "SET", "maxmemory", "0"});
        } else {
            rig.server->stop();
            rig.run(fault.endsWith("between ticks") ? 0s : 3s);
            rig.server->start();
            rig.reconnect();
        }
        rig.run(4s);
        QVERIFY(allWithin(rig.perSecond(4), 0, 33));
        rig.scrapes.clear();
        rig.run(10s);
        QVERIFY(allWithin(rig.perSecond(10), 18, 22));
        for (const QString& id : numbered("s", 50) + numbered("later", 50))
            QVERIFY2(!rig.timesOf(id).isEmpty(), qPrintable(id));
        QVERIFY(rig.status(ring).queued <= 16);
        QCOMPARE(rig.overlaps, 0);
    }

    void ringsFollowAnotherDatabase()
    {
        RingRig rig(true);
        rig.addSources("before", 3, 1s);
        rig.kill(rig.addNode());
        rig.replaceDatabase();
        rig.addSources("after", 3, 2s);
        const RingStatus status = rig.status(rig.addNode());
        QCOMPARE(status.rings.size(), 1);
        QCOMPARE(status.rings[0].interval, 2s);
    }

    void ringsOlderThanTheKeptChangesAreRebuilt()
    {
        RingRig rig(true);
        rig.addSources("s", 3, 1s);
        rig.kill(rig.addNode());
        rig.remove({"s0"});
        rig.write([](Session& session) {
            session.execute("UPDATE source_changes SET changed_at = 0");
            RingStore(session).forgetOldChanges();
        });
        QCOMPARE(rig.status(rig.addNode()).rings.value(0).size, 2);
    }

    void deploymentsKeepApart()
    {
        RingRig rig(true);
        rig.addSources("s", 3, 1s);
        rig.addNode({.name = "one"});
        QVERIFY(rig.status(rig.addNode({.name = "other"}, false)).rings.isEmpty());
    }
};

JOBWHEEL_TEST(SharedRingTest)

} // namespace jobwheel::test

#include "SharedRingTest.moc"

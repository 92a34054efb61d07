#include "e2e/Scenario.h"
#include "servers/Databases.h"
#include "servers/PostgresServer.h"
#include "servers/RedisServer.h"

#include <csignal>
#include <sys/resource.h>

namespace jobwheel::test {

/// Real nodes on one PostgreSQL and one Redis, with things going wrong.
class FaultTest : public QObject
{
    Q_OBJECT

    struct Cluster {
        explicit Cluster(const QString& database = freshDatabaseUrl(DatabaseKind::Postgres), Environment more = {})
            : settings(completed(std::move(more), database)), consumer(redis.url()), one(settings), two(settings)
        {
        }

        [[nodiscard]] Environment completed(Environment more, const QString& database) const
        {
            more.insert({{"DATABASE_URL", database},
                         {"REDIS_URL", redis.url()},
                         {"JOBWHEEL_LOCK_TIMEOUT", "3s"},
                         {"JOBWHEEL_HOST_CONCURRENCY", "8"}});
            return more;
        }

        /// Node one is left waiting for the board, and node two is up.
        bool holdARun()
        {
            board.hold = true;
            const bool held = one.start() && one.post("/sources", board.source()).status == 201 &&
                              eventually([&] { return site.held() == 1; });
            board.hold = false;
            return held && two.start();
        }

        bool consumerSeesTheBoard()
        {
            return eventually([&] { return activeTitles(consumer) == board.titles(); });
        }

        /// Node one has the board on a quick ring, and the consumer has all of it.
        bool startRing()
        {
            return consumer.start() && one.start() &&
                   one.post("/sources", board.source({{"interval", "1s"}})).status == 201 && consumerSeesTheBoard();
        }

        TestSite site;
        TestBoard board{site, "larch", 5};
        RedisServer redis;
        Environment settings;
        QueueConsumer consumer;
        ServiceProcess one;
        ServiceProcess two;
    };

    static bool takenOver(ServiceProcess& node)
    {
        return eventually([&] { return runsOf(node).size() == 2 && runsOf(node).at(0)["status"] == "succeeded"; }) &&
               runsOf(node).at(1)["status"] == "interrupted";
    }

    static Instant nodeSeenAt(ServiceProcess& node)
    {
        return fromIso(node.get("/nodes")["nodes"][0]["seenAt"].toString()).value_or(Instant());
    }

private slots:
    void nodesThatStartTogetherMigrateOnce_data() { databaseKinds({DatabaseKind::File, DatabaseKind::Postgres}); }

    void nodesThatStartTogetherMigrateOnce()
    {
        QFETCH(DatabaseKind, databaseKind);
        Cluster cluster(freshDatabaseUrl(databaseKind));
        ServiceProcess three(cluster.settings);
        for (ServiceProcess* node : {&cluster.one, &cluster.two, &three})
            node->launch();
        for (ServiceProcess* node : {&cluster.one, &cluster.two, &three})
            QVERIFY(node->waitUntilListening());
        QVERIFY(eventually([&] { return three.get("/nodes")["nodes"].toArray().size() == 3; }));
        three.post("/sources", cluster.board.source());
        QVERIFY(cluster.consumer.start() && cluster.consumerSeesTheBoard() && queueDrains(three));
        QCOMPARE(cluster.board.hits(), 1);
        QCOMPARE(cluster.consumer.messages().size(), 5);
    }

    void anotherNodeTakesOverFromAKilledOne()
    {
        Cluster cluster;
        QVERIFY(cluster.holdARun());
        QCOMPARE(cluster.two.post("/scrape", {{"platform", "greenhouse"}})["results"][0]["reason"], "locked");
        cluster.one.kill();
        QVERIFY(takenOver(cluster.two));
        QVERIFY(cluster.consumer.start() && cluster.consumerSeesTheBoard());
    }

    void aFrozenNodeThatWakesCannotWrite()
    {
        Cluster cluster;
        QVERIFY(cluster.holdARun());
        cluster.one.signal(SIGSTOP);
        cluster.site.release();
        cluster.board.jobs = {{1, "The newer title"}};
        QVERIFY(takenOver(cluster.two));
        cluster.one.signal(SIGCONT);
        QVERIFY(eventually([&] { return cluster.one.log().contains("greenhouse interrupted"); }));
        QCOMPARE(cluster.one.stop(), 0);
        const QJsonArray postings = cluster.two.get("/postings?status=all")["postings"].toArray();
        QCOMPARE(postings.size(), 1);
        QCOMPARE(postings[0]["title"], "The newer title");
    }

    void aLongAndDrainingRunKeepsItsLock()
    {
        Cluster cluster;
        QVERIFY(cluster.holdARun());
        cluster.one.signal(SIGTERM);
        QVERIFY(readinessBecomes(cluster.one, false));
        const Instant since = nodeSeenAt(cluster.two);
        QVERIFY(eventually([&] { return nodeSeenAt(cluster.two) > since + 4s; }));
        cluster.site.release();
        QCOMPARE(cluster.one.waitForExit(), 0);
        QCOMPARE(runsOf(cluster.two).size(), 1);
        QCOMPARE(runsOf(cluster.two).at(0)["status"], "succeeded");
        QCOMPARE(cluster.board.hits(), 1);
    }

    void aRunThatOutlastsTheShutdownIsHandedOver()
    {
        Cluster cluster(freshDatabaseUrl(DatabaseKind::Postgres), {{"JOBWHEEL_SHUTDOWN_TIMEOUT", "100ms"}});
        QVERIFY(cluster.holdARun());
        QCOMPARE(cluster.one.stop(), 0);
        QVERIFY(takenOver(cluster.two));
        QVERIFY(runsOf(cluster.two).at(1)["error"].toString().contains("shut down"));
    }

    void aHungRunLosesItsLockAtTheDeadline()
    {
        Cluster cluster(freshDatabaseUrl(DatabaseKind::Postgres), {{"JOBWHEEL_RUN_TIMEOUT", "4s"}});
        QVERIFY(cluster.holdARun());
        QVERIFY(eventually([&] { return runsOf(cluster.two).at(0)["status"] == "failed"; }));
        QCOMPARE(scrapeAndWait(cluster.two)["created"], 5);
    }

    void anOperatorCancelsAnotherNodesRun()
    {
        Cluster cluster;
        QVERIFY(cluster.holdARun());
        QCOMPARE(cluster.two.post("/runs/" + runsOf(cluster.two).at(0)["id"].toString() + "/cancel").status, 204);
        QVERIFY(eventually([&] { return cluster.site.held() == 0; }));
        QCOMPARE(runsOf(cluster.two).at(0)["status"], "interrupted");
    }

    void recoversFromAPostgresRestart()
    {
        PostgresServer postgres;
        Cluster cluster(postgres.freshDatabaseUrl());
        QVERIFY(cluster.startRing());
        TestBoard onTimer(cluster.site, "rowan", 3);
        onTimer.hold = true;
        cluster.one.post("/sources", onTimer.source());
        QVERIFY(eventually([&] { return cluster.site.held() == 1; }));
        onTimer.hold = false;

        postgres.stop();
        cluster.site.release();
        cluster.board.jobs[6] = "Cook";
        QVERIFY(readinessBecomes(cluster.one, false));
        QCOMPARE(cluster.one.get("/health").status, 200);
        postgres.start();
        QVERIFY(readinessBecomes(cluster.one, true));
        QMap<QString, QString> both = cluster.board.titles();
        both.insert(onTimer.titles());
        QVERIFY(eventually([&] { return activeTitles(cluster.consumer) == both; }));
    }

    void replaysWhatAnEmptyRedisHasLost()
    {
        Cluster cluster;
        QVERIFY(cluster.startRing() && cluster.consumer.pause());
        cluster.board.jobs.remove(1);
        cluster.board.jobs[6] = "Cook";
        QVERIFY(eventually(
            [&] { return cluster.one.get("/queue")["depth"] == 2 && cluster.one.get("/queue")["pending"] == 0; }));
        cluster.redis.stop();
        QVERIFY(readinessBecomes(cluster.one, false));
        cluster.redis.start();
        QVERIFY(readinessBecomes(cluster.one, true) && cluster.consumerSeesTheBoard());
        // The ring has rebuilt itself too.
        cluster.board.jobs[7] = "Caretaker";
        QVERIFY(cluster.consumerSeesTheBoard());
    }

    void waitsOutARedisWithoutMemory()
    {
        Cluster cluster;
        QVERIFY(cluster.one.start());
        cluster.redis.command({"CONFIG", "SET", "maxmemory", "1"});
        QVERIFY(readinessBecomes(cluster.one, false));
        cluster.one.post("/sources", cluster.board.source());
        QVERIFY(eventually([&] { return cluster.one.get("/queue")["pending"] == 5; }));
        cluster.redis.command({"CONFIG", "SET", "maxmemory", "0"});
        QVERIFY(readinessBecomes(cluster.one, true));
        QVERIFY(cluster.consumer.start() && cluster.consumerSeesTheBoard());
    }

    void waitsOutAFullDisk()
    {
        // A limit on file size makes writes fail as a full disk does, and needs no privilege.
        std::signal(SIGXFSZ, SIG_IGN);
        Cluster cluster(freshDatabaseUrl(DatabaseKind::File));
        QVERIFY(cluster.startRing());
        const auto limitFiles = [&](rlim_t bytes) {
            const rlimit limit{bytes, RLIM_INFINITY};
            return prlimit(static_cast<pid_t>(cluster.one.pid()), RLIMIT_FSIZE, &limit, nullptr) == 0;
        };
        QVERIFY(limitFiles(0) && readinessBecomes(cluster.one, false));
        cluster.board.jobs[6] = "Cook";
        QVERIFY(eventually([&] { return cluster.one.log().contains("Cannot store"); }));
        QCOMPARE(cluster.one.get("/postings")["postings"].toArray().size(), 5);
        QVERIFY(limitFiles(RLIM_INFINITY) && readinessBecomes(cluster.one, true));
        QVERIFY(cluster.consumerSeesTheBoard());
    }
};

JOBWHEEL_TEST(FaultTest)

} // namespace jobwheel::test

#include "FaultTest.moc"

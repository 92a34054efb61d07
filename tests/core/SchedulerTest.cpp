#include "TestNode.h"
#include "platforms/Registry.h"
#include "schedule/PlatformTimers.h"
#include "servers/Databases.h"
#include "servers/TestBoard.h"

#include <QSignalSpy>

namespace jobwheel::test {

class SchedulerTest : public QObject
{
    Q_OBJECT

    struct Scene {
        explicit Scene(Environment given = {}) : settings(withFile(std::move(given))), node(clock, settings)
        {
            site.serve("/v0/postings/rowan", "[]");
            site.serve("/posting-api/job-board/alder", R"({"jobs": []})");
        }

        static Environment withFile(Environment given)
        {
            given["DATABASE_URL"] = freshDatabaseUrl(DatabaseKind::File);
            return given;
        }

        void addLever() { node.addSource({{"url", "https://jobs.lever.co/rowan"}, {"baseUrl", site.url()}}); }
        void addAshby() { node.addSource({{"url", "https://jobs.ashbyhq.com/alder"}, {"baseUrl", site.url()}}); }

        /// As a process that starts does.
        void startTimers()
        {
            timers = std::make_unique<PlatformTimers>(clock, node.service.database(), node.service.runner(),
                                                      platformNames(), node.service.settings().schedule);
        }

        bool armedIn(Duration delay, const QString& platform = "greenhouse")
        {
            return eventually([&] { return timers->armedFor(platform) == clock.now() + delay; });
        }

        bool finishes(qsizetype runs)
        {
            return eventually([&] { return node.finished.size() == runs; });
        }

        /// Lets the timers' own reading of the rows come round.
        bool tickUntil(const std::function<bool()>& condition)
        {
            return eventually([&] {
                if (!condition())
                    clock.advance(500ms);
                return condition();
            });
        }

        void startHeldRun()
        {
            board.hold = true;
            node.addSource(board.source());
            runId = node.trigger("greenhouse").runId;
            QVERIFY(eventually([&] { return site.held() == 1; }));
            board.hold = false;
        }

        ManualClock clock;
        TestSite site;
        TestBoard board{site, "larch", 2};
        Environment settings;
        TestNode node;
        std::unique_ptr<PlatformTimers> timers;
        QString runId;
    };

private slots:
    void staggersFirstRunsAndThenKeepsTheFrequency()
    {
        Scene scene;
        scene.node.addSource(scene.board.source());
        scene.addAshby();
        scene.startTimers();
        QVERIFY(scene.finishes(1));
        QVERIFY(scene.armedIn(6h));
        QVERIFY(scene.armedIn(30s, "ashby"));
        QVERIFY(!scene.timers->armedFor("lever"));
        scene.clock.advance(30s);
        QVERIFY(scene.armedIn(6h, "ashby"));
        scene.clock.advance(6h - 30s);
        QVERIFY(scene.armedIn(6h));
        QCOMPARE(scene.node.runs().size(), 3);
        QCOMPARE(scene.node.runs().last().trigger, RunTrigger::Timer);
        QCOMPARE(scene.board.hits(), 2);
    }

    void theRowWinsOverTheStaggerEvenBeyondTwentyFourDays()
    {
        Scene scene({{"JOBWHEEL_FREQUENCY", "40d"}});
        scene.addLever();
        scene.node.scrape("lever");
        scene.startTimers();
        QVERIFY(scene.armedIn(24h * 40, "lever"));
        scene.clock.suspend(24h * 41);
        QVERIFY(scene.tickUntil([&] { return scene.node.finished.size() == 2; }));
    }

    void aFailureWaitsItsTurnButIsRetriedAtAStart()
    {
        Scene scene({{"JOBWHEEL_FREQUENCY", "10s"}, {"JOBWHEEL_MAX_RETRIES", "2"}});
        scene.board.instead = SiteReply{"Oops", 500};
        scene.node.addSource(scene.board.source());
        for (const int runs : {1, 2, 2}) {
            scene.startTimers();
            QVERIFY(scene.finishes(runs));
            QVERIFY(scene.armedIn(1min));
            QCOMPARE(scene.node.platform().retryCount, runs);
        }
        scene.board.instead.reset();
        scene.clock.advance(1min);
        QVERIFY(scene.armedIn(10s));
        QCOMPARE(scene.node.platform().retryCount, 0);
    }

    void aNewSourceIsScrapedSoonAndAlone()
    {
        Scene scene;
        scene.node.addSource(scene.board.source());
        TestBoard ringed(scene.site, "birch", 1);
        scene.node.addSource(ringed.source({{"interval", "1h"}}));
        scene.startTimers();
        QVERIFY(scene.armedIn(6h));
        const Instant next = scene.clock.now() + 6h;
        TestBoard added(scene.site, "hazel", 1);
        TestNode(scene.clock, scene.settings).addSource(added.source());
        QVERIFY(scene.tickUntil([&] { return scene.node.finished.size() == 2; }));
        QCOMPARE(QList({scene.board.hits(), added.hits(), ringed.hits()}), QList({1, 1, 0}));
        QCOMPARE(scene.node.platform().nextRunAt, next);
        QCOMPARE(scene.node.scrape().sourcesTotal, 3);
    }

    void theCapDefersTimersAndManualRunsAlike()
    {
        Scene scene({{"JOBWHEEL_MAX_CONCURRENT", "1"}});
        scene.addLever();
        scene.addAshby();
        scene.startHeldRun();
        scene.startTimers();
        QVERIFY(scene.armedIn(15s, "lever"));
        scene.clock.advance(15s);
        const TriggerResult deferred = scene.node.trigger("ashby");
        QVERIFY(deferred.accepted);
        QCOMPARE(scene.node.trigger("greenhouse").reason, Refusal::Running);
        QCOMPARE(scene.node.trigger("feed").reason, Refusal::NoSources);
        QCOMPARE(scene.node.runs().size(), 1);
        scene.site.release();
        QVERIFY(scene.finishes(3));
        QCOMPARE(scene.node.runs()[1].platform, "lever");
        QCOMPARE(scene.node.runs()[2].id, deferred.runId);
    }

    void aPausedPlatformDoesNotRun()
    {
        Scene scene;
        scene.node.addSource(scene.board.source());
        scene.node.scrape();
        const auto change = [&](PlatformChange wanted) {
            return await<PlatformStatus>([&](QObject* context, Reply<PlatformStatus> reply) {
                       scene.node.service.runner().change("greenhouse", wanted, context, reply);
                   })
                .value();
        };
        QCOMPARE(change({false, 1h}).nextRunAt, scene.clock.now() + 1h);
        QCOMPARE(scene.node.trigger("greenhouse").reason, Refusal::Paused);
        change({true, {}});
        scene.startTimers();
        QVERIFY(scene.armedIn(1h));
    }

    void aFreshLockIsRespectedAndAStaleOneTakenOver()
    {
        Scene scene;
        scene.startHeldRun();
        TestNode other(scene.clock, scene.settings);
        QCOMPARE(other.trigger("greenhouse").reason, Refusal::Locked);
        other.service.startScheduling();
        other.execute("UPDATE platforms SET lock_expires_at = 1 WHERE name = 'greenhouse'");
        scene.board.jobs[1] = "The newer title";
        QVERIFY(scene.tickUntil([&] { return other.finished.size() == 1; }));
        QCOMPARE(other.runs().first().status, RunStatus::Interrupted);
        QCOMPARE(other.finished.first().created, 2);

        // The first holder now gets its old answer, and must write nothing.
        scene.site.release();
        QVERIFY(scene.finishes(1));
        QCOMPARE(scene.node.posting("larch:1").title, "The newer title");
        QCOMPARE(scene.node.platform().lastStatus, RunStatus::Succeeded);
    }

    void aHungRunLosesItsLockAtTheDeadline()
    {
        Scene scene;
        scene.startHeldRun();
        scene.clock.advance(1h);
        QVERIFY(scene.finishes(1));
        QCOMPARE(scene.node.finished.first().status, RunStatus::Failed);
        QCOMPARE(scene.node.scrape().created, 2);
    }

    void aCancelledRunWaitsAFrequency()
    {
        Scene scene;
        scene.startHeldRun();
        const auto cancel = [&](const QString& id) {
            return await<void>(
                [&](QObject* context, Reply<void> reply) { scene.node.service.runner().cancel(id, context, reply); });
        };
        VERIFY_OK(cancel(scene.runId));
        QVERIFY(scene.finishes(1));
        QCOMPARE(scene.node.finished.first().status, RunStatus::Interrupted);
        QCOMPARE(scene.node.platform().nextRunAt, scene.clock.now() + 6h);
        QCOMPARE(cancel(scene.runId).error().kind, ErrorKind::Conflict);
        QCOMPARE(cancel("nothing").error().kind, ErrorKind::NotFound);
    }

    void shutdownWaitsForARunAndThenInterruptsIt_data()
    {
        QTest::addColumn<bool>("answersInTime");
        QTest::newRow("in time") << true;
        QTest::newRow("too late") << false;
    }

    void shutdownWaitsForARunAndThenInterruptsIt()
    {
        QFETCH(bool, answersInTime);
        Scene scene({{"JOBWHEEL_MAX_CONCURRENT", "1"}});
        scene.addLever();
        scene.startHeldRun();
        QVERIFY(scene.node.trigger("lever").accepted);
        bool stopped = false;
        scene.node.service.stop([&] { stopped = true; });
        QVERIFY(scene.finishes(1));
        scene.clock.advance(29s);
        QVERIFY(scene.node.platform().running && !stopped);
        if (answersInTime)
            scene.site.release();
        else
            scene.clock.advance(1s);
        QVERIFY(eventually([&] { return stopped; }));

        const PlatformStatus after = scene.node.platform();
        QCOMPARE(after.lastStatus, answersInTime ? RunStatus::Succeeded : RunStatus::Interrupted);
        QCOMPARE(after.nextRunAt, scene.clock.now() + (answersInTime ? 6h : 0h));
        QVERIFY(after.lockedBy.isEmpty());
        // The run that never got its slot is left due, for the next process.
        QVERIFY(scene.node.platform("lever").nextRunAt.value() <= scene.clock.now());
        QCOMPARE(scene.node.runs().size(), 1);
    }

    void timersOutlastADatabaseThatFails()
    {
        Scene scene;
        scene.node.addSource(scene.board.source());
        scene.startTimers();
        QVERIFY(scene.armedIn(6h));
        scene.node.execute("ALTER TABLE platforms RENAME TO away");
        const QSignalSpy tried(&scene.node.service.runner(), &PlatformRunner::settled);
        scene.clock.advance(6h);
        QVERIFY(eventually([&] { return !tried.isEmpty(); }));
        scene.node.execute("ALTER TABLE away RENAME TO platforms");
        QVERIFY(scene.tickUntil([&] { return scene.node.finished.size() == 2; }));
        QCOMPARE(scene.node.finished.last().status, RunStatus::Succeeded);
    }
};

JOBWHEEL_TEST(SchedulerTest)

} // namespace jobwheel::test

#include "SchedulerTest.moc"

#include "e2e/Scenario.h"
#include "model/Posting.h"
#include "servers/Databases.h"
#include "servers/RedisServer.h"

#include <QJsonDocument>

namespace jobwheel::test {

/// The real program, from a board on a socket to a real worker.
class MainPathTest : public QObject
{
    Q_OBJECT

    struct Scene {
        explicit Scene(Environment more = {}) : consumer(redis.url(), library()), service(settings(std::move(more))) {}

        static QString library()
        {
            QFETCH_GLOBAL(QString, format);
            return format;
        }

        [[nodiscard]] Environment settings(Environment more) const
        {
            QFETCH_GLOBAL(DatabaseKind, databaseKind);
            more.insert({{"DATABASE_URL", freshDatabaseUrl(databaseKind)},
                         {"REDIS_URL", redis.url()},
                         {"JOBWHEEL_QUEUE_FORMAT", library()}});
            return more;
        }

        TestSite site;
        RedisServer redis;
        QueueConsumer consumer;
        ServiceProcess service;
    };

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<DatabaseKind>("databaseKind");
        QTest::addColumn<QString>("format");
        QTest::newRow("sqlite, bull") << DatabaseKind::File << "bull";
        QTest::newRow("sqlite, bullmq") << DatabaseKind::File << "bullmq";
        QTest::newRow("postgres, bull") << DatabaseKind::Postgres << "bull";
        QTest::newRow("postgres, bullmq") << DatabaseKind::Postgres << "bullmq";
    }

    void sendsEachChangeOnce()
    {
        Scene scene;
        QueueConsumer& consumer = scene.consumer;
        ServiceProcess& service = scene.service;
        TestBoard board(scene.site, "larch", 30);
        QVERIFY(consumer.start() && consumer.pause() && service.start());

        // Nobody asks for this run: the platform's timer finds the new source.
        QCOMPARE(service.post("/sources", board.source()).status, 201);
        QVERIFY(eventually([&] { return scene.service.get("/queue")["depth"] == 30; }));
        QVERIFY(eventually([&] { return runsOf(scene.service).at(0)["status"] == "succeeded"; }));
        QCOMPARE(runsOf(service).at(0)["trigger"], "timer");
        QCOMPARE(consumer.messages().size(), 0);
        QVERIFY(consumer.resume() && consumer.waitForMessages(30));
        QCOMPARE(activeTitles(consumer), board.titles());
        const QJsonObject first = consumer.messages().first();
        QCOMPARE(first.size(), qsizetype(Posting::jsonNames.size() + 1));
        QVERIFY(fromIso(first["enqueuedAt"].toString()));
        QCOMPARE(first["subjects"], QJsonArray({"mathematics"}));

        QCOMPARE(scrapeAndWait(service)["found"], 30);
        board.jobs[1] = "Head of Physics";
        QCOMPARE(scrapeAndWait(service)["updated"], 1);
        board.jobs.remove(2);
        QCOMPARE(scrapeAndWait(service)["closed"], 1);
        QVERIFY(consumer.waitForMessages(32) && queueDrains(service));
        QCOMPARE(consumer.messages().size(), 32);
        QCOMPARE(consumer.messages()[30]["title"], "Head of Physics");
        QCOMPARE(consumer.messages()[31]["status"], "closed");
        QCOMPARE(consumer.messages()[31]["version"], 2);

        consumer.clear();
        QCOMPARE(service.post("/replay")["matched"], 29);
        QVERIFY(consumer.waitForMessages(29));
        QCOMPARE(activeTitles(consumer), board.titles());
        QCOMPARE(service.post("/replay", {{"includeClosed", true}})["matched"], 30);
        QVERIFY(consumer.waitForMessages(59));
        QCOMPARE(service.stop(), 0);
    }

    void losesNothingUnderTheCapAcrossAKill()
    {
        Scene scene({{"JOBWHEEL_QUEUE_MAX_DEPTH", "100"}});
        TestBoard board(scene.site, "larch", 1500);
        QVERIFY(scene.service.start());
        scene.service.post("/sources", board.source());
        QVERIFY(eventually([&] { return scene.service.get("/queue")["pending"] == 1400; }));
        QCOMPARE(scene.service.get("/queue")["depth"], 100);
        QCOMPARE(scene.service.get("/queue")["backpressure"], true);

        QVERIFY(scene.consumer.start() && scene.consumer.waitForMessages(300));
        scene.service.kill();
        QVERIFY(scene.consumer.latest().size() < 1500);
        QVERIFY(scene.service.start());
        int deepest = 0;
        QVERIFY(eventually([&] {
            deepest = std::max(deepest, scene.service.get("/queue")["depth"].toInt());
            return scene.consumer.latest().size() == 1500;
        }));
        QCOMPARE(activeTitles(scene.consumer), board.titles());
        QVERIFY(deepest <= 100);
    }

    void carriesRecordedBoards()
    {
        SKIP_WITHOUT_CAPTURES();
        struct Recording {
            QString platform, url, path, file;
        };
        Scene scene({{"JOBWHEEL_SCHEDULER", "off"}});
        QVERIFY(scene.consumer.start() && scene.service.start());
        qsizetype total = 0;
        for (const Recording& board : {Recording{"greenhouse", "https://boards.greenhouse.io/stripe",
                                                 "/v1/boards/stripe/jobs", "greenhouse/stripe_jobs_content.json"},
                                       Recording{"lever", "https://jobs.lever.co/matchgroup", "/v0/postings/matchgroup",
                                                 "lever/matchgroup_postings.json"},
                                       Recording{"ashby", "https://jobs.ashbyhq.com/sardine",
                                                 "/posting-api/job-board/sardine", "ashby/sardine_board.json"}}) {
            const QByteArray body = readFile(capturePath("ats/" + board.file));
            const QJsonDocument document = QJsonDocument::fromJson(body);
            const qsizetype jobs = (document.isArray() ? document.array() : document["jobs"].toArray()).size();
            total += jobs;
            scene.site.serve(board.path, body);
            QCOMPARE(scene.service.post("/sources", {{"url", board.url}, {"baseUrl", scene.site.url()}}).status, 201);
            QCOMPARE(scrapeAndWait(scene.service, board.platform)["created"], jobs);
            QCOMPARE(scrapeAndWait(scene.service, board.platform)["updated"], 0);
        }
        QVERIFY(scene.consumer.waitForMessages(total) && queueDrains(scene.service));
        QCOMPARE(scene.consumer.messages().size(), total);
        for (const QJsonObject& posting : scene.consumer.messages())
            QVERIFY(posting["title"].isString() && posting["url"].isString() && posting["description"].isString());
    }
};

JOBWHEEL_TEST(MainPathTest)

} // namespace jobwheel::test

#include "MainPathTest.moc"

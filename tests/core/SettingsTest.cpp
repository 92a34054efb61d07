#include "service/Settings.h"
#include "support/Suite.h"

namespace jobwheel::test {

class SettingsTest : public QObject
{
    Q_OBJECT

    static Result<Settings> read(const QStringList& assignments, StartMode mode = StartMode::Normal)
    {
        QProcessEnvironment environment;
        for (const QString& assignment : assignments)
            environment.insert(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
        return readSettings(environment, mode);
    }

private slots:
    void hasTheDocumentedDefaults()
    {
        const Settings settings = read({}).value();
        QVERIFY(settings.database.database.endsWith("/jobwheel/jobwheel.db"));
        QCOMPARE(settings.port, 8750);
        QCOMPARE(settings.schedule.frequency, 6h);
        QCOMPARE(settings.queue.name, "scraped-jobs");
        QVERIFY(!settings.redis && !settings.ai);
        QVERIFY(read({}, StartMode::Demo)->database.isMemory());
    }

    void readsValues()
    {
        const Settings settings =
            read({"DATABASE_URL=postgresql://jw:p%40ss@db.example:5433/jobs?sslmode=require", "JOBWHEEL_SCHEDULER=Off",
                  "JOBWHEEL_STAGGER=10ms", "JOBWHEEL_QUEUE_FORMAT=BullMQ", "JOBWHEEL_HOST_DELAY=0"})
                .value();
        QCOMPARE(settings.database.password, "p@ss");
        QCOMPARE(settings.database.describe(), "postgres://jw@db.example:5433/jobs");
        QVERIFY(!settings.schedulerOn && settings.queueOn);
        QCOMPARE(settings.schedule.stagger, 1s);
        QCOMPARE(settings.queue.format, QueueFormat::BullMq);
        QCOMPARE(settings.fetch.hostDelay, 0ms);
    }

    void namesEveryBadValueButNoPassword()
    {
        const QStringList bad{"PORT=70000",
                              "JOBWHEEL_FREQUENCY=6",
                              "JOBWHEEL_CLEANUP=maybe",
                              "JOBWHEEL_MAX_CONCURRENT=0",
                              "JOBWHEEL_QUEUE_FORMAT=kafka",
                              "DATABASE_URL=mysql://jw:swordfish@db/x",
                              "REDIS_URL=http://:swordfish@cache",
                              "JOBWHEEL_ALLOW_HOSTS=10.0.0.0/99",
                              "JOBWHEEL_WEBHOOK_URL=ftp://x"};
        const QString message = read(bad).error().message;
        for (const QString& assignment : bad)
            QVERIFY2(message.contains(assignment.section(u'=', 0, 0)), qPrintable(message));
        QVERIFY(!message.contains("swordfish"));
    }

    void productionNamesAllThatIsMissing()
    {
        const QString message = read({}, StartMode::Production).error().message;
        for (const char* name : {"DATABASE_URL", "JOBWHEEL_AI_URL", "JOBWHEEL_AI_KEY", "JOBWHEEL_AI_MODEL"})
            QVERIFY(message.contains(QLatin1String(name)));
        VERIFY_OK(read({"DATABASE_URL=sqlite:jobs.db", "JOBWHEEL_AI=off"}, StartMode::Production));
    }

    void listeningBeyondLoopbackNeedsAToken()
    {
        QVERIFY(!checkExposure(read({"HOST=0.0.0.0"}).value()));
        VERIFY_OK(checkExposure(read({"HOST=::1"}).value()));
        VERIFY_OK(checkExposure(read({"HOST=0.0.0.0", "JOBWHEEL_API_TOKEN=a-long-token"}).value()));
    }
};

JOBWHEEL_TEST(SettingsTest)

} // namespace jobwheel::test

#include "SettingsTest.moc"

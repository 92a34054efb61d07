// One node whose workers only acknowledge. ring.py runs it and judges the figures.
// Usage: ring-million REDIS_URL DATABASE_URL SOURCES INTERVAL DURATION

#include "redis/RedisClient.h"
#include "ring/Ring.h"
#include "store/Database.h"
#include "store/Migrations.h"

#include <QCoreApplication>

#include <cstdio>
#include <ctime>

namespace jobwheel {
namespace {

struct Plan {
    qint64 sources = 0;
    Duration interval{};
    Duration duration{};
    Instant start; ///< When the first source is due. Each further one is due a slot later.
};

struct Figures {
    QList<int> perSecond;
    qint64 scrapes = 0;
    qint64 onTime = 0; ///< Within a second of their time, either way.
    double coreShare = 0;
    std::optional<qint64> loadMs;
    JOBWHEEL_JSON_FIELDS(perSecond, scrapes, onTime, coreShare, loadMs)
};

void insertSources(Session& session, const Plan& plan)
{
    migrate(session);
    session.execute(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?) "
        "INSERT INTO sources (id, platform, board_key, url, fetch_mode, enabled, options, host, "
        "scrape_interval, ring_interval, attempted_at) "
        "SELECT printf('%012d', i), 'feed', i, 'https://jobs.example/' || i, 'http', 1, '{}', "
        "'jobs.example', ?, ?, ? + i * ? / ? FROM n",
        {plan.sources, plan.interval, plan.interval, plan.start - plan.interval, plan.interval, plan.sources});
}

class Trial : public QObject
{
public:
    Trial(Clock& clock, Database& database, RedisClient& redis, const Plan& plan)
        : m_clock(clock), m_plan(plan), m_laps(static_cast<std::size_t>(plan.sources)),
          m_ring(clock, database, &redis, {.node = "bench", .hostDelay = 0ms},
                 [this](const QString& id, QObject* /*context*/, const std::function<void()>& done) {
                     count(id.toLongLong());
                     done();
                 })
    {
        m_figures.perSecond.resize(plan.duration / 1s);
    }

    void start()
    {
        m_ring.start();
        watchLoading(m_clock.now());
        m_clock.after(m_plan.start - m_clock.now(), this, [this] {
            m_clock.after(m_plan.duration, this, [this, before = std::clock()] {
                const double seconds = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
                m_figures.coreShare = seconds / static_cast<double>(m_plan.duration / 1s);
                std::puts(toJson(m_figures).constData());
                QCoreApplication::quit();
            });
        });
    }

private:
    void watchLoading(Instant since)
    {
        m_ring.status(this, [this, since](Result<RingStatus> status) {
            if (status && status->rings.value(0).size == m_plan.sources)
                m_figures.loadMs = (m_clock.now() - since).count();
            else
                m_clock.after(200ms, this, [this, since] { watchLoading(since); });
        });
    }

    void count(qint64 number)
    {
        const Instant now = m_clock.now();
        const int lap = m_laps.at(static_cast<std::size_t>(number))++;
        const Instant due = m_plan.start + m_plan.interval * number / m_plan.sources + m_plan.interval * lap;
        ++m_figures.scrapes;
        m_figures.onTime += std::chrono::abs(now - due) <= 1s ? 1 : 0;
        if (now >= m_plan.start && now < m_plan.start + m_plan.duration)
            ++m_figures.perSecond[(now - m_plan.start) / 1s];
    }

    Clock& m_clock;
    Plan m_plan;
    std::vector<int> m_laps;
    Figures m_figures;
    Ring m_ring;
};

int runTrial(const QStringList& arguments)
{
    const auto redisUrl = RedisUrl::parse(arguments.value(1));
    const auto databaseUrl = DatabaseUrl::parse(arguments.value(2));
    SystemClock clock;
    Plan plan{arguments.value(3).toLongLong(), parseDuration(arguments.value(4)).value_or(0ms),
              parseDuration(arguments.value(5)).value_or(0ms)};
    if (!redisUrl || !databaseUrl || plan.sources <= 0 || plan.interval < 1s || plan.duration < 1s) {
        std::fputs("Usage: ring-million REDIS_URL sqlite:PATH SOURCES INTERVAL DURATION\n", stderr);
        return 2;
    }
    // Time to store the sources and load the ring: a minute for a million.
    plan.start = std::chrono::ceil<std::chrono::seconds>(clock.now() + 2s + 60us * plan.sources);

    Database database(*databaseUrl);
    RedisClient redis(clock, *redisUrl);
    redis.open();
    Trial trial(clock, database, redis, plan);
    database.write(
        &trial, [plan](Session& session) { insertSources(session, plan); },
        [&trial](Result<void> stored) {
            if (stored)
                return trial.start();
            std::fputs(qPrintable(stored.error().message + u'\n'), stderr);
            QCoreApplication::exit(1);
        });
    return QCoreApplication::exec();
}

} // namespace
} // namespace jobwheel

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return jobwheel::runTrial(QCoreApplication::arguments());
}

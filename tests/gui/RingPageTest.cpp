#include "gui/Operator.h"
#include "pages/ring/RingDial.h"
#include "servers/RedisServer.h"
#include "widgets/BarChart.h"

namespace jobwheel::test {

class RingPageTest : public QObject
{
    Q_OBJECT

private slots:
    void drawsEachRingWithAMovingHand()
    {
        Scene scene({{"JOBWHEEL_SCHEDULER", "on"}, {"JOBWHEEL_HOST_DELAY", "0ms"}});
        scene.connect(gui::PageId::Ring);
        EVENTUALLY(scene.text("ringState").startsWith("No source is on a ring"));

        scene.addBoard("oakfield", numberedJobs(1), {{"interval", "2s"}});
        scene.addBoard("riverside", numberedJobs(1), {{"interval", "2s"}});
        scene.addBoard("hilltop", numberedJobs(1), {{"interval", "4s"}});
        EVENTUALLY(scene.text("ringSize").contains("3\nOn 2 rings"));
        QVERIFY(scene.text("ringRate").endsWith("Ideal: 1.25"));
        const auto dials = scene.window().findChildren<gui::RingDial*>();
        QCOMPARE(dials.size(), 2);
        const double before = dials.first()->hand();
        EVENTUALLY(dials.first()->hand() != before);
        const auto& bars = scene.widget<gui::BarChart>("pushes").bars();
        EVENTUALLY(std::any_of(bars.begin(), bars.end(), [](const auto& bar) { return bar.value > 0; }));
    }

    void isAConcernWhileRedisIsAway()
    {
        RedisServer redis;
        Scene scene({{"JOBWHEEL_SCHEDULER", "on"}, {"REDIS_URL", redis.url()}});
        scene.addBoard("oakfield", numberedJobs(1), {{"interval", "1m"}});
        scene.connect();
        redis.stop();
        EVENTUALLY(scene.row("attention", "Ring").contains("stands still"));
    }
};

JOBWHEEL_TEST(RingPageTest)

} // namespace jobwheel::test

#include "RingPageTest.moc"

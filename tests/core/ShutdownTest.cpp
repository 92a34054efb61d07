#include "service/Shutdown.h"
#include "support/ManualClock.h"
#include "support/Suite.h"

namespace jobwheel::test {

class ShutdownTest : public QObject
{
    Q_OBJECT
private slots:
    void aStepThatThrowsOrHangsDoesNotStopTheNext()
    {
        ManualClock clock;
        Shutdown shutdown(clock);
        QStringList ran;
        shutdown.add("throw", 1s, [](QObject* /*context*/, const std::function<void()>& /*done*/) {
            throw std::runtime_error("broken");
        });
        shutdown.add("hang", 1s, [&](QObject* /*context*/, const std::function<void()>& /*done*/) { ran << "hang"; });
        shutdown.add("end", 1s, [&](QObject* /*context*/, const std::function<void()>& done) {
            ran << "end";
            done();
            done();
        });
        shutdown.run([&] { ran << "finished"; });
        QVERIFY(eventually([&] { return ran.size() == 1; }));
        clock.advance(1s);
        QVERIFY(eventually([&] { return ran.size() > 2; }));
        QCOMPARE(ran, QStringList({"hang", "end", "finished"}));
    }
};

JOBWHEEL_TEST(ShutdownTest)

} // namespace jobwheel::test

#include "ShutdownTest.moc"

#include "base/Json.h"
#include "base/Log.h"
#include "base/Text.h"
#include "model/Posting.h"
#include "model/RawPosting.h"
#include "model/Source.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace jobwheel::test {

class BaseTest : public QObject
{
    Q_OBJECT
private slots:
    void readsDurations()
    {
        QCOMPARE(parseDuration(u"500ms"), 500ms);
        QCOMPARE(parseDuration(u" 1.5H "), 90min);
        QCOMPARE(parseDuration(u"1h30m"), 90min);
        QCOMPARE(formatDuration(90min), "90m");
        QCOMPARE(formatDuration(48h), "2d");
        for (const char16_t* bad : {u"", u"15", u"-1s", u"1w", u"10 minutes", u"99999999999d"})
            QVERIFY(!parseDuration(bad));
    }

    void writesTimesAsQtDoes()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 500; ++round) {
            const Instant instant = fromEpochMs(random.bounded(qint64(4'000'000'000)) * 1000 + round % 2 * 7);
            QCOMPARE(toIso(instant), toDateTime(instant).toString(round % 2 == 0 ? Qt::ISODate : Qt::ISODateWithMs));
        }
    }

    void postingSurvivesJsonWithAnyText()
    {
        const QString alphabet = QStringLiteral("ab \"\\\n\t\x01é高");
        QRandomGenerator random(2);
        for (int round = 0; round < 200; ++round) {
            Posting posting{.salaryMin = 25.5, .gradeLevels = {GradeLevel::Primary}, .startDate = QDate(2027, 9, 1)};
            for (int length = random.bounded(40); length > 0; --length)
                posting.description += alphabet[random.bounded(alphabet.size())];
            QCOMPARE(fromJsonText<Posting>(toJson(posting)).value(), posting);
        }
    }

    void jsonErrorsNameTheField()
    {
        QCOMPARE(fromJsonText<Source>(R"({"interval": 5})").error().field, "interval");
        QCOMPARE(fromJsonText<Source>(R"({"uri": "x"})", UnknownKeys::Refuse).error().field, "uri");
        QCOMPARE(fromJsonText<RawPosting>(R"({"salary": {"min": []}})").error().field, "salary.min");
    }

    void sourcesAreTidiedAndChecked()
    {
        const Source tidy = validated({.url = " jobs.example.org/x ", .country = "uk"}).value();
        QCOMPARE(tidy.url, "https://jobs.example.org/x");
        QCOMPARE(tidy.country, "GB");
        QCOMPARE(validated({.url = "file:///etc/hosts"}).error().field, "url");
        QCOMPARE(validated({.url = "https://example.org", .interval = 999ms}).error().field, "interval");
        QCOMPARE(validated({.url = "https://example.org", .options = {{"ai", 1}}}).error().field, "options.ai");
    }

    void masksSecrets()
    {
        addSecret("hunter2-token");
        QCOMPARE(withoutSecrets("postgres://jw:p@ss@db/x hunter2-token https://a.example/f?api_key=abc&p=2"),
                 "postgres://jw:***@db/x *** https://a.example/f?api_key=***&p=2");
    }

    void stripsTerminalControls() { QCOMPARE(printable("a\x1b[2Jb\n"), "a [2Jb "); }
};

JOBWHEEL_TEST(BaseTest)

} // namespace jobwheel::test

#include "BaseTest.moc"

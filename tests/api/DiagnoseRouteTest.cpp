#include "api/ApiFixture.h"
#include "diagnose/Diagnoser.h"

#include <deque>

namespace jobwheel::test {

class DiagnoseRouteTest : public QObject
{
    Q_OBJECT

    /// The verdicts of the browser probes have tests of their own.
    const Environment m_withoutBrowser{{"JOBWHEEL_CHROMIUM", "/nonexistent/chromium"}};

private slots:
    void refusesAddressesThatItMayNotFetch()
    {
        Environment settings = m_withoutBrowser;
        settings["JOBWHEEL_ALLOW_HOSTS"] = QString();
        ApiFixture api(settings);
        QCOMPARE(summaryOf(api.service.get("/diagnose?url=" + api.site.url("/jobs"))).left(19), "400 address_refused");
        QCOMPARE(api.service.get("/diagnose?url=" + api.site.url("/jobs").replace("http", "ftp")).status, 400);
        QCOMPARE(api.service.get("/diagnose?url=no%20address").status, 400);
        QVERIFY(api.site.requests().isEmpty());
    }

    void limitsDiagnosesAndFreesThoseOfClientsThatHangUp()
    {
        ApiFixture api(m_withoutBrowser);
        api.site.on("/slow*", [](const SiteRequest& /*request*/) { return SiteReply{.hold = true}; });
        api.site.on("/refusing", [](const SiteRequest& /*request*/) { return SiteReply{"Forbidden", 403}; });
        std::deque<RawClient> clients;
        for (int index = 0; index < Diagnoser::mostAtOnce; ++index) {
            const QString path = "/slow" + QString::number(index);
            clients.emplace_back(api.service,
                                 requestHead("GET /api/scraper/v1/diagnose?url=" + api.site.url(path).toUtf8()));
            QVERIFY(eventually([&] { return api.site.hits(path) > 0; }));
        }
        const QString url = api.site.url("/refusing?a=1&b=2");
        const QString route = "/diagnose?url=" + QString::fromLatin1(QUrl::toPercentEncoding(url));
        const ApiReply turnedAway = api.service.get(route);
        QCOMPARE(summaryOf(turnedAway), "429 busy");
        QVERIFY(turnedAway.header("Retry-After").toInt() > 0);

        clients.clear();
        QVERIFY(eventually([&] { return api.site.held() == 0; }));
        const ApiReply verdict = api.service.get(route);
        QCOMPARE(verdict["url"], url);
        QCOMPARE(verdict["probes"][0]["httpStatus"], 403);
        QCOMPARE(api.service.get("/diagnoses")["diagnoses"], QJsonArray{verdict.json()});
    }
};

JOBWHEEL_TEST(DiagnoseRouteTest)

} // namespace jobwheel::test

#include "DiagnoseRouteTest.moc"

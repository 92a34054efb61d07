#include "FetchRig.h"
#include "fetch/RetryPolicy.h"
#include "support/ManualClock.h"

namespace jobwheel::test {

class WebFetcherTest : public QObject
{
    Q_OBJECT
private slots:
    void retriesPassingFaults()
    {
        SystemClock clock;
        TestSite site;
        QList<SiteReply> replies{{"", 503}, {.body = "broken", .raw = true}, {"", 429}, {"jobs"}};
        site.on("/flaky", [&](const SiteRequest& /*request*/) { return replies.takeFirst(); });
        site.on("/down", always({"", 500}));
        site.on("/limited", always({"", 429}));
        site.on("/blocked", always({"<title>Just a moment...</title>", 503, {{"cf-mitigated", "challenge"}}}));
        site.on("/same", always({"", 304}));
        WebFetcher fetcher(clock, quickSettings());
        QCOMPARE(fetchNow(fetcher, site.url("/flaky")).value().body, "jobs");
        QCOMPARE(fetchNow(fetcher, site.url("/down")).value().status, 500);
        QCOMPARE(fetchNow(fetcher, site.url("/gone")).value().status, 404);
        QCOMPARE(fetchNow(fetcher, site.url("/same")).value().status, 304);
        QCOMPARE(kindOf(fetchNow(fetcher, site.url("/limited"))), "rate_limited");
        const auto blocked = fetchNow(fetcher, site.url("/blocked"));
        QCOMPARE(kindOf(blocked), "blocked");
        QVERIFY(blocked.error().message.contains(u"Cloudflare"));
        QCOMPARE(QList({site.hits("/down"), site.hits("/limited"), site.hits("/gone"), site.hits("/blocked")}),
                 QList({4, 4, 1, 1}));
        QStringList counts;
        for (const FetchCount& each : fetcher.counts())
            counts << QString("%1=%2").arg(each.outcome).arg(each.count);
        QCOMPARE(counts.join(u' '), "blocked=1 http_status=2 not_modified=1 ok=1 rate_limited=1");
    }

    void readsRetryAfter()
    {
        const Instant now = *fromIso("2026-06-01T00:00:00Z");
        const auto pause = [&](const QList<HttpHeader>& headers) {
            return retryAfter({.status = 429, .headers = headers}, now);
        };
        QCOMPARE(pause({{"Retry-After", "120"}}), 120s);
        QCOMPARE(pause({{"Retry-After", "99999999999999999999"}}), 24h);
        QCOMPARE(pause({{"Retry-After", "Mon, 01 Jun 2026 00:00:30 GMT"}}), 30s);
        QCOMPARE(pause({{"Retry-After", "Sunday, 31-May-26 00:00:30 GMT"}}), 0s);
        QCOMPARE(pause({{"Retry-After", "Mon, 01 Jun 2026 05:00:30 GMT"}, {"Date", "Mon, 01 Jun 2026 05:00:20 GMT"}}),
                 10s);
        QVERIFY(!pause({{"Retry-After", "soon"}}) && !pause({{"Retry-After", "-5"}}) && !pause({}));
        QVERIFY(backoff(1s, 2) >= 4s && backoff(1s, 2) <= 5s && backoff(1s, 99) < 40s);
    }

    void obeysRobotsOnEveryHop()
    {
        SystemClock clock;
        TestSite site;
        site.serve("/robots.txt", "User-agent: *\nDisallow: /private", "text/plain");
        site.on("/moved", always({"", 301, {{"Location", "/private/jobs"}}}));
        WebFetcher fetcher(clock, quickSettings());
        const auto refused = fetchNow(fetcher, site.url("/moved"));
        QCOMPARE(kindOf(refused), "robots_refused");
        QVERIFY(refused.error().message.contains(u"Disallow: /private"));
        QVERIFY(refused.error().message.contains(u"options.ignoreRobots"));
        QCOMPARE(site.hits("/private*"), 0);
        VERIFY_OK(fetchNow(fetcher, site.url("/private"), {.ignoreRobots = true}));
        VERIFY_OK(fetchNow(fetcher, {.url = QUrl(site.url("/private")), .publicApi = true}));
    }

    void fetchesRobotsOnceADay()
    {
        ManualClock clock;
        TestSite site;
        site.on("/robots.txt", always({.body = "User-agent: *\nDisallow: /private", .hold = true}));
        FetchSettings settings = quickSettings();
        settings.maxRetries = 0;
        WebFetcher fetcher(clock, settings);
        Fetches fetches;
        Fetches().start(fetcher, site.url("/cancelled"), {});
        for (int index = 0; index < 20; ++index)
            fetches.start(fetcher, site.url("/jobs"), {});
        QVERIFY(eventually([&] { return site.held() == 1; }));
        site.release();
        QVERIFY(fetches.reach(20));
        QCOMPARE(QList({site.hits("/robots.txt"), site.hits("/jobs"), site.hits("/cancelled")}), QList({1, 20, 0}));

        // Old rules outlast a fault.
        site.on("/robots.txt", always({"", 500}));
        clock.advance(25h);
        QCOMPARE(kindOf(fetchNow(fetcher, site.url("/private"))), "robots_refused");
        site.on("/robots.txt", always({"", 403}));
        clock.advance(2h);
        VERIFY_OK(fetchNow(fetcher, site.url("/private")));
        QCOMPARE(site.hits("/robots.txt"), 3);
    }

    void fetchesNothingWhileRobotsAreUnknown()
    {
        SystemClock clock;
        TestSite site;
        site.on("/robots.txt", always({"", 500}));
        WebFetcher fetcher(clock, quickSettings());
        QCOMPARE(kindOf(fetchNow(fetcher, site.url("/jobs"))), "http_status");
        QCOMPARE(site.hits("/jobs"), 0);
        site.on("/robots.txt", always({"", 404}));
        VERIFY_OK(fetchNow(fetcher, site.url("/jobs")));
    }

    void speaksToTheMirrorAndAnswersForThePublicHost()
    {
        SystemClock clock;
        TestSite mirror;
        mirror.on("/jobs", always({"", 302, {{"Location", "https://school.example/open?page=1"}}}));
        mirror.on("/open", always({"", 302, {{"Location", "/all?page=1"}}}));
        WebFetcher fetcher(clock, quickSettings());
        const auto reply = fetchNow(fetcher, "https://school.example/jobs", {.baseUrl = QUrl(mirror.url())});
        VERIFY_OK(reply);
        QCOMPARE(reply->url, QUrl("https://school.example/all?page=1"));
        QCOMPARE(mirror.hits("/robots.txt"), 1);
    }

    void mayBeDestroyedFromAnAnswer()
    {
        SystemClock clock;
        TestSite site;
        auto fetcher = std::make_unique<WebFetcher>(clock, quickSettings());
        int answers = 0;
        for (int index = 0; index < 5; ++index) {
            fetcher->fetch({QUrl(site.url("/jobs"))}, {}, &site, [&](const Result<HttpReply>& /*reply*/) {
                ++answers;
                fetcher.reset();
            });
        }
        QVERIFY(eventually([&] { return !fetcher; }));
        letEventsRun();
        QCOMPARE(answers, 1);
    }
};

JOBWHEEL_TEST(WebFetcherTest)

} // namespace jobwheel::test

#include "WebFetcherTest.moc"

#include "fetch/BlockSigns.h"
#include "support/Suite.h"

#include <QDirIterator>

namespace jobwheel::test {
namespace {

QString signOf(int status, const QByteArray& body, const QList<HttpHeader>& headers = {})
{
    const auto sign = findBlockSign({.status = status, .headers = headers, .body = body});
    return sign ? describe(*sign).section(" (", 0, 0) : QString("none");
}

QByteArray longAdvert()
{
    return QByteArray("<p>You will teach mathematics to Years 7 to 11.</p>").repeated(4000);
}

} // namespace

class BlockSignsTest : public QObject
{
    Q_OBJECT
private slots:
    void readsHeaders()
    {
        QCOMPARE(signOf(200, "{}", {{"CF-Mitigated", "challenge"}}), "a challenge from Cloudflare");
        QCOMPARE(signOf(202, "", {{"x-amzn-waf-action", "challenge"}}), "a challenge from AWS WAF");
        QCOMPARE(signOf(405, "", {{"x-amzn-waf-action", "captcha"}}), "a challenge from AWS WAF");
        QCOMPARE(signOf(403, "", {{"x-dd-b", "2"}}), "a challenge from DataDome");
        QCOMPARE(signOf(403, "", {{"Set-Cookie", "_abck=1"}}), "a refusal from Akamai");
        QCOMPARE(signOf(429, "Access denied"), "a rate limit");
        QCOMPARE(signOf(403, "{}"), "a refusal");
    }

    void readsPages()
    {
        QCOMPARE(signOf(429, "<script>window._cf_chl_opt={}</script>"), "a challenge from Cloudflare");
        QCOMPARE(signOf(503, "<title>Just a moment...</title>"), "a challenge from Cloudflare");
        QCOMPARE(signOf(403, "Error <span class='cf-error-code'>1020</span>"), "a refusal from Cloudflare");
        QCOMPARE(signOf(403, "error code: 1015", {{"Server", "cloudflare"}}), "a rate limit from Cloudflare");
        QCOMPARE(signOf(403, "<H1>Access Denied</H1>Reference&#32;&#35;18&#46;2d3a&#46;17&#46;9f"),
                 "a refusal from Akamai");
        QCOMPARE(signOf(403, "<script>dd={'t':'bv','host':'geo.captcha-delivery.com'}</script>", {{"x-dd-b", "1"}}),
                 "a refusal from DataDome");
        QCOMPARE(signOf(200, "<div id='px-captcha'></div>"), "a challenge from PerimeterX");
        QCOMPARE(signOf(200, "<script src='/_Incapsula_Resource?SWJIYLWA=5074a,719d3'></script>"),
                 "a challenge from Imperva");
        QCOMPARE(signOf(200, "Request unsuccessful. Incapsula incident ID: 1-2"), "a refusal from Imperva");
        QCOMPARE(signOf(200, "<title>Oh noes!</title><script id='anubis_version'></script>"), "a refusal from Anubis");
        QCOMPARE(signOf(200, "<title>Making sure you&#39;re not a bot!</title>"), "a challenge from Anubis");
        QCOMPARE(signOf(200, "<html><h1>Access Denied</h1></html>"), "a refusal");
    }

    void findsAMarkerFarIn()
    {
        QCOMPARE(signOf(200, longAdvert() + "<script>window._cf_chl_opt={}</script>"), "a challenge from Cloudflare");
        QCOMPARE(signOf(200, longAdvert() + "<script id=\"anubis_challenge\"></script>"), "a challenge from Anubis");
        QCOMPARE(signOf(200, longAdvert() + "<div id=\"px-captcha\"></div>"), "a challenge from PerimeterX");
        QCOMPARE(signOf(200, "<style>" + QByteArray(90'000, ' ') + "</style><b id='px-captcha'>"),
                 "a challenge from PerimeterX");
    }

    void takesPresenceForNoBlock()
    {
        const QList<HttpHeader> cloudflare{{"Server", "cloudflare"}, {"cf-ray", "1"}};
        QCOMPARE(signOf(200, "<script src='/cdn-cgi/challenge-platform/scripts/jsd/main.js'></script>", cloudflare),
                 "none");
        QCOMPARE(protectionVendor({.headers = cloudflare}), "Cloudflare");
        QCOMPARE(signOf(404, "Not found", {{"Server", "AkamaiGHost"}}), "none");
        QCOMPARE(signOf(200, "Jobs", {{"x-datadome", "protected"}}), "none");
        QCOMPARE(signOf(200, longAdvert() + "<script src='/_Incapsula_Resource?SWJIYLWA=719d'></script>"), "none");
        QCOMPARE(signOf(200, longAdvert() + "<meta content='frame-src *.captcha-delivery.com'>"), "none");
        QCOMPARE(signOf(503, "<h1>Down for maintenance</h1>", cloudflare), "none");
        QCOMPARE(signOf(503, "<h1>Just a moment, we are making sure you get the best</h1>"), "none");
        QCOMPARE(signOf(200, "<h1>Making sure you find the right school</h1>"), "none");
        QCOMPARE(signOf(401, "Access denied"), "none");
        QCOMPARE(signOf(403, R"({"errorCode":"S22","httpStatus":403})"), "none");
    }

    void takesAnAdvertForNoBlock()
    {
        const QByteArray words = "Triage access denied errors, _cf_chl_opt and px-captcha pages.";
        QCOMPARE(signOf(200, "{\"text\":\"" + words + " Incapsula incident ID\"}"), "none");
        QCOMPARE(signOf(200, "<?xml version='1.0'?><job text='" + words + "'/>"), "none");
        QCOMPARE(signOf(200, "<h1>Security analyst</h1><p>" + words + "</p>"), "none");
        QCOMPARE(signOf(200, longAdvert() + words), "none");
        QCOMPARE(signOf(200, "<script type='application/ld+json'>{\"@type\":\"JobPosting\",\"description\":\"" + words +
                                 "\"}</script>"),
                 "none");
    }

    void takesNoRecordedJobPageForABlock()
    {
        SKIP_WITHOUT_CAPTURES();
        int checked = 0;
        for (QDirIterator files(capturePath({}), {"*.html", "*.json", "*.xml", "*.rss", "*.atom"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++checked) {
            const QString path = files.next();
            QVERIFY2(signOf(200, readFile(path)) == u"none", qPrintable(path + ": " + signOf(200, readFile(path))));
        }
        QVERIFY(checked > 0);
    }
};

JOBWHEEL_TEST(BlockSignsTest)

} // namespace jobwheel::test

#include "BlockSignsTest.moc"

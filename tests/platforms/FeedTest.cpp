#include "platforms/FakeBoard.h"

namespace jobwheel::test {

class FeedTest : public QObject
{
    Q_OBJECT
    static FakeBoard feedOf(const QByteArray& body, const QByteArray& options = "{}")
    {
        return FakeBoard("feed", "https://a.example/feed", options).serve("/feed", body);
    }

    static QByteArray rss(const QByteArray& items) { return "<rss><channel>" + items + "</channel></rss>"; }

private slots:
    void readsEachKind()
    {
        for (const QByteArray& body :
             QByteArrayList{rss("<item><media:title>Logo</media:title><title>Tutor</title><link>/1?utm_medium=rss</"
                                "link><description><p>Text</p></description></item>"),
                            "<rdf:RDF "
                            "xmlns:rdf='urn:r'><channel/><item><title>Tutor</title><link>/1</link><description>Short</"
                            "description><content:encoded><![CDATA[<p>Text</p>]]></content:encoded></item></rdf:RDF>",
                            "<feed xmlns='urn:a'><entry><title>Tutor</title><link rel='edit' href='/e'/><link "
                            "href='/1'/><content>&lt;p>Text&lt;/p></content></entry></feed>",
                            "{\"items\":[{\"title\":\"Tutor\",\"url\":\"/1\",\"content_html\":\"<p>Text</p>\"}]}"}) {
            const RawPosting raw = feedOf(body).postings().at(0);
            QCOMPARE(raw.title, "Tutor");
            QCOMPARE(raw.url, "https://a.example/1");
            QCOMPARE(raw.description, "<p>Text</p>");
            QCOMPARE(raw.externalId,
                     feedOf(rss("<item><guid>http://www.a.example/1/</guid></item>")).postings().at(0).externalId);
        }
    }

    void readsJobFieldsUnderTheirManyNames()
    {
        const RawPosting raw =
            feedOf(
                rss("<item><title>Tutor</title><job:company>Larkfield</job:company><content type='text/xml'><Vacancy>"
                    "<Job_Location>Ely,_Cambs</Job_Location><Salary>M1</Salary><URN>1</URN><Expiry_date>01/09/2026</"
                    "Expiry_date>"
                    "</vacancy></content></item>"))
                .postings()
                .at(0);
        QCOMPARE(summaryOf(raw).section(u'|', 1), "title=Tutor|employer=Larkfield|salary=M1|place=Ely, "
                                                  "Cambs|countryHint=GB|expiresAt=01/09/2026|inEducation=yes");
    }

    void splitsTitlesOnlyWhenTold()
    {
        const QByteArray body = rss("<item><title>Teacher: Maths</title></item>");
        QCOMPARE(feedOf(body).postings().at(0).title, "Teacher: Maths");
        QCOMPARE(feedOf(body, "{\"titlePattern\": \"(?<employer>.+): (?<title>.+)\"}").postings().at(0).employer,
                 "Teacher");
    }

    void itemsThatShareALinkStayApart()
    {
        QCOMPARE(feedOf(rss(numberedRows("<item><title>Job NUM</title><link>/jobs</link></item>", 0, 3, "")))
                     .postings()
                     .size(),
                 3);
    }

    void absenceClosesOnlyOnACompleteFeed()
    {
        const QByteArray item = "<item><guid>1</guid></item>";
        const QByteArray complete = "{\"complete\": true}";
        QVERIFY(feedOf(rss(item)).list()->latestOnly);
        QVERIFY(!feedOf(rss(item), complete).list()->latestOnly);
        QVERIFY(!feedOf(rss("<fh:complete/>" + item)).list()->latestOnly);
        QVERIFY(!feedOf(rss("<totalResults>2</totalResults>" + item), complete).list()->cutOff.isEmpty());
        QVERIFY(!feedOf(rss(item + "<item>" + item), complete).list()->cutOff.isEmpty());
        QCOMPARE(feedOf(rss(item).chopped(6), complete).list().error().kind, ErrorKind::LayoutChanged);
    }
};

JOBWHEEL_TEST(FeedTest)

} // namespace jobwheel::test

#include "FeedTest.moc"

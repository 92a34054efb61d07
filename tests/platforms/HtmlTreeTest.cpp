#include "markup/Block.h"
#include "markup/MarkupDocument.h"
#include "markup/Selector.h"
#include "platforms/FakeBoard.h"

#include <QRandomGenerator>

namespace jobwheel::test {

class HtmlTreeTest : public QObject
{
    Q_OBJECT
    static qsizetype jobsIn(const QByteArray& page, const QByteArray& items)
    {
        FakeBoard board("custom", "https://a.example/jobs",
                        "{\"items\": \"" + items + "\", \"fields\": {\"title\": \"a\", \"url\": \"a\"}}");
        return board.serve("/jobs", page).postings().size();
    }

    static QString safeHtml(const QByteArray& html)
    {
        return htmlOf(blocksOf(MarkupDocument::parseHtml(html)->root()), QUrl("https://a.example/jobs/"));
    }

private slots:
    void unclosedTagsLoseNoRow()
    {
        for (const char* row : {"<li><div><a href=/j/NUM>Teacher NUM</a></li>",
                                "<li><span><a href=/j/NUM>Teacher NUM</a>", "<li><font><a href=/j/NUM>Teacher NUM</a>"})
            QCOMPARE(jobsIn("<ul>" + numberedRows(row, 0, 600, "") + "</ul>", "ul > li"), 600);
    }

    void aSelectorMayNameTbodyOrNot()
    {
        const QByteArray rows = numberedRows("<tr><td><a href=/j/NUM>Cook</a></td></tr>", 0, 2, "");
        for (const char* items :
             {"table#jobs > tr", "//table/tr", "#jobs > tbody > tr", "//table/tbody/tr", "tbody tr"})
            QCOMPARE(jobsIn("<table id=jobs>" + rows + "</table>", items), 2);
        QCOMPARE(jobsIn("<table><thead>" + rows + "<tbody><tr><td><a href=/j/7>Tutor</a></table>", "tbody > tr"), 1);
        QCOMPARE(jobsIn(rows, "tr"), 2);
    }

    void xpathSeesIdsCommentsAndWholeTexts()
    {
        const auto page = MarkupDocument::parseHtml(
            "<div id=a class=b>One</i> two<!--note--><p>Three</div><table> <tr><td>Four</tr> </tbody> </table>");
        const auto valuesOf = [&](const char* xpath) {
            return Selector::parse(QString::fromLatin1(xpath))->values(page->top(), Selector::Content::Text, {});
        };
        QCOMPARE(valuesOf("xpath:id('a')/text()"), QStringList{"One two"});
        QCOMPARE(valuesOf("xpath:string(//p/preceding-sibling::comment())"), QStringList{"note"});
        QCOMPARE(valuesOf("//div/@*[last()]"), QStringList{"b"});
        QCOMPARE(valuesOf("xpath:count(//tr/following-sibling::text())"), QStringList{"1"});
        QCOMPARE(valuesOf("//td | //p"), (QStringList{"Three", "Four"}));
    }

    void plainWordsAreReadAsAnyOthers()
    {
        // A line break at its end takes a text off the quick path.
        for (char16_t unit = u' '; unit < 0x2100; unit += unit < 0x200 || unit >= 0x1670 ? 1 : 37) {
            const QByteArray page = "<p><b>One</b> two " + QString(QChar(unit)).toHtmlEscaped().toUtf8() + " three ";
            QCOMPARE(safeHtml(page + "<i>four"), safeHtml(page + "\n<i>four"));
        }
    }

    void positionsTakeNoStepForEachSibling()
    {
        const auto page = MarkupDocument::parseHtml("<table>" + QByteArray("<tr><td>").repeated(12'000));
        QCOMPARE(selectAll(page->top(), "tr:not(:first-child)").size(), 11'999U);
        QCOMPARE(selectAll(page->top(), "tr:nth-last-of-type(even)").size(), 6000U);
    }

    void refusesWhatWouldTakeQuadraticTime()
    {
        VERIFY_HOLDS(MarkupDocument::parseHtml("<a" + numberedRows(" aNUM='>'", 0, 201, "") + '>').error().message,
                     "200 attributes");
        VERIFY_HOLDS(MarkupDocument::parseHtml(QByteArray("<br>").repeated(500'001)).error().message, "500000 tags");
        // Each paragraph opens again every bold element before it.
        QCOMPARE(MarkupDocument::parseHtml(numberedRows("<p><b id=NUM>x</p>", 0, 20'000, "")).error().kind,
                 ErrorKind::TooLarge);
        QVERIFY(MarkupDocument::parseHtml("<script>" + QByteArray("<div>").repeated(600) + "</script>"));
    }

    void outlivesTagSoup()
    {
        const QByteArrayList pieces =
            QByteArray("<table> </table> <svg> <math> <mo> <select> </select> <title> <td> <tr> "
                       "<template> <html> <frameset> <![CDATA[x]]> <b> </b> <p> a </> <o:p>")
                .split(' ');
        QRandomGenerator random(7);
        for (int round = 0; round < 3000; ++round) {
            QByteArray soup;
            for (int piece = 0; piece < 12; ++piece)
                soup += pieces[random.bounded(pieces.size())];
            const auto page = MarkupDocument::parseHtml(soup);
            QVERIFY2(page ? page->root().name() == "html" : page.error().kind == ErrorKind::TooLarge, soup);
        }
        QCOMPARE(MarkupDocument::parseHtml("<table><svg><title><![CDATA[x]]>a").error().kind, ErrorKind::TooLarge);
    }

    /// Nothing is lifted out of a page that holds a character like the marks.
    void aShortenedPageGivesTheSameTree()
    {
        const QByteArrayList pieces =
            QByteArray(
                "words|more words | é|<table>|<td class=a>|<select>|<svg>|<title>|</title>|<script>|</script>|"
                "<style>|<textarea>|</textarea>|<!--|-->|--|<![CDATA[|]]>|<b |<p id='b' class>|</b>|<a href=|"
                "<a href=\"c d\" id=e/>|</a>|<b id=f>|<p class= g>|<form id=h>|<x-y id=\"&lt;\">|\"|>|<|&amp|&not|;|"
                "\r\n|\xC2\x85|\xC2\xA0|\xEF\xBF\xBE|<frameset>|</html>|<!doctype |<path id=i />")
                .split('|');
        const auto read = [](const QByteArray& soup) {
            const auto page = MarkupDocument::parseHtml(soup);
            QStringList parts{page ? page->root().markup() : QString()};
            for (const Element element : page ? selectAll(page->top(), "*") : std::vector<Element>())
                parts << element.attribute("id") << element.attribute("class") << element.attribute("href");
            return parts;
        };
        QRandomGenerator random(11);
        for (int round = 0; round < 2000; ++round) {
            QByteArray soup;
            for (int piece = 0; piece < 9; ++piece)
                soup += pieces[random.bounded(pieces.size())];
            QVERIFY2(read("<!--a-->" + soup) == read("<!--\xF3\xB0\x80\x80-->" + soup), soup);
        }
    }

    void aTrackingPixelDoesNotEndTheHead()
    {
        const auto page = MarkupDocument::parseHtml("<head><noscript><img src=p></NOSCRIPT><title>Cook</title></head>"
                                                    "<body><noscript><a href=j>Jobs</a></noscript>");
        QCOMPARE(page->root()["head"]["title"].text(), "Cook");
        QCOMPARE(page->root()["body"]["noscript"]["a"].attribute("href"), "j");
    }

    void givesTypedBlocks()
    {
        const auto page = MarkupDocument::parseHtml("<h2>Open</h2><ul><li><a href=c><b>Cook</b> wanted</a><br>Soon</ul>"
                                                    "<table><tr><td colspan=2>A<td>B</table>");
        const Blocks blocks = blocksOf(page->root());
        QCOMPARE(textOf(blocks), QStringLiteral("Open\n\n• Cook wanted\nSoon\n\nA B"));
        QVERIFY(blocks[0].type == BlockType::Heading && blocks[0].level == 2);
        QVERIFY(blocks[1].runs[0].strong && !blocks[1].runs[1].strong && blocks[1].runs[1].link == u"c");
        QVERIFY(blocks[2].type == BlockType::ListItem && blocks[2].continues);
        QVERIFY(blocks[4].type == BlockType::Cell && blocks[4].row == 1 && blocks[4].column == 2);
    }

    void writesOnlySafeHtml()
    {
        QCOMPARE(safeHtml("<h2 onclick=x>A &lt;b&gt;</h2><p style=y><b>B</b> <a href='javascript:x'>c</a><br><a "
                          "href='d?e=\"'>d</a><img src=x><script>x</script>"),
                 "<h2>A &lt;b&gt;</h2><p><strong>B</strong> c<br><a href=\"https://a.example/jobs/d?e=%22\">d</a></p>");
        QCOMPARE(safeHtml("<ul><li>a<ol><li>b<li>c</ol><li>d</ul><table><tr><td>e<td>f<tr><td>g</table>"),
                 "<ul><li>a<ol><li>b</li><li>c</li></ol></li><li>d</li></ul>"
                 "<table><tr><td>e</td><td>f</td></tr><tr><td>g</td></tr></table>");
    }
};

JOBWHEEL_TEST(HtmlTreeTest)

} // namespace jobwheel::test

#include "HtmlTreeTest.moc"

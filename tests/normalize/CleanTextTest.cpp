#include "normalize/text/CleanText.h"
#include "WordingRows.h"
#include "normalize/text/Description.h"
#include "normalize/text/HtmlText.h"
#include "support/Suite.h"

namespace jobwheel::test {

class CleanTextTest : public QObject
{
    Q_OBJECT
private slots:
    void keepsADescriptionsLayoutAsHtml()
    {
        const auto html = [](const QString& field) {
            return readDescription(field, QUrl("https://jobs.example/7/")).html;
        };
        QCOMPARE(html("<h2 id=a>Role</h2><ol><li>See <a href=../pack.pdf onclick=x>the <b>pack</b></a></ol>"),
                 "<h2>Role</h2><ol><li>See <a href=\"https://jobs.example/pack.pdf\">the</a> "
                 "<a href=\"https://jobs.example/pack.pdf\"><strong>pack</strong></a></li></ol>");
        QCOMPARE(html("We need:\n• QTS\n- Wit & grit\n\nApply\nsoon"),
                 "<p>We need:</p><ul><li>QTS</li><li>Wit &amp; grit</li></ul><p>Apply<br>soon</p>");
        QCOMPARE(html("<p><i>CafÃ©\x01</i> &amp;amp; bar</p>"), "<p><em>Café</em> &amp; bar</p>");
        QCOMPARE(html("<p> </p><script>x</script>"), "");
        QVERIFY(html("<a href=/" + QString(2000, u'a') + u'>' + QString("<p>x</p>").repeated(5000)).size() < 300'000);
    }

    void convertsHtml_data()
    {
        addWordingRows({
            {"", "<h2>Role</h2><p>One\ntwo<br>three</p><p>&nbsp;</p><p>Four</p>", "Role\n\nOne two\nthree\n\nFour"},
            {"", "<p>Needs:</p><ul><li><p>QTS</p></li><li></li><li>Grit</li></ul>End",
             "Needs:\n\n• QTS\n• Grit\n\nEnd"},
            {"", "&lt;p&gt;R&amp;amp;D&lt;/p&gt;&lt;p&gt;Two&lt;/p&gt;", "R&D\n\nTwo"},
            {"", "&amp;lt;p&amp;gt;Twice&amp;lt;/p&amp;gt;", "Twice"},
            {"", "<p>Write <b>&lt;div&gt;</b> well</p>", "Write <div> well"},
            {"", "<head><title>T</title><style>p{}</style></head><body><!-- <p>x --><script>a<b</SCRIPT>Text", "Text"},
            {"", "<p><a title=\"a > b\">Link</a></p><table><tr><td>A</td><td>B</td></tr></table>", "Link\n\nA B"},
            {"", "<p>Join us.</p><svg><path d='M0'/></p><p>Salary: high</p>", "Join us.\n\nSalary: high"},
            {"", "One <b>bold</b>\nand ?a=1&region=2", "One bold\nand ?a=1&region=2"},
            {"", "Plain\r\n\r\n\r\nwith <5 years, <jobs@example.org> & List<String>",
             "Plain\n\nwith <5 years, <jobs@example.org> & List<String>"},
        });
    }

    void convertsHtml()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(htmlToText(text), expected);
    }

    void cleansLines_data()
    {
        addWordingRows({
            {"", " Art &amp;amp;\n Design&#8217;s &#x1F600; &#150; &eacute; ", "Art & Design’s 😀 – é"},
            {"", "AT&T &unknown; &#xD800;", "AT&T &unknown;"},
            {"", "CafÃ© â€“ Â£5 in MÃƒÂ¼nchen", "Café – £5 in München"},
            {"", "è€\u0081å¸ˆ", "老师"},
            {"", "SÃO PAULO, « café\u00A0», Spaß“", "SÃO PAULO, « café », Spaß“"},
        });
    }

    void cleansLines()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(cleanLine(text), expected);
    }

    void aTextThatLooksTidyIsCleanedAsAnyOther()
    {
        // A space at its start takes a text off the quick path.
        const auto agree = [](const QString& text) {
            return cleanParagraphs(text) == cleanParagraphs(u' ' + text) && cleanLine(text) == cleanLine(u' ' + text);
        };
        for (int unit = 0; unit <= 0xFFFF; ++unit)
            QVERIFY2(agree(u"a"_qs + QChar(unit) + u'b'), QByteArray::number(unit, 16));
        for (int number = 0; number < 3 * 3 * 3 * 3 * 3 * 3; ++number) {
            QString text;
            for (int rest = number; text.size() < 6; rest /= 3)
                text += QStringView(u"a \n")[rest % 3];
            QVERIFY2(agree(text), text.toUtf8().toPercentEncoding());
        }
    }

    void dropsWhatADatabaseOrTerminalCannotTake()
    {
        QCOMPARE(cleanLine(QString("a") + QChar(0) + QChar(0xD800) + QChar(0x1B) + QChar(0x202E) + "b"), "ab");
        QCOMPARE(capped(QStringLiteral("a😀"), 2), "a");
    }
};

JOBWHEEL_TEST(CleanTextTest)

} // namespace jobwheel::test

#include "CleanTextTest.moc"

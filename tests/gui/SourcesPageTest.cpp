#include "gui/Operator.h"

#include <QTemporaryDir>

namespace jobwheel::test {

class SourcesPageTest : public QObject
{
    Q_OBJECT

private slots:
    void previewsAPastedAddressAndSavesIt()
    {
        Scene scene;
        scene.site.serve(
            "/jobs.xml",
            "<rss version='2.0'><channel><title>Oakfield</title><item><title>Teacher of Art</title><guid>1</guid>"
            "<link>https://jobs.example.org/1</link></item></channel></rss>",
            "application/rss+xml");
        scene.connect();
        scene.click("addBoard");
        scene.paste("url", scene.site.url("/jobs.xml"));
        EVENTUALLY(scene.text("status") == "Platform: feed. Found 1 posting.");
        QCOMPARE(scene.column("preview"), QStringList{"Teacher of Art"});
        QVERIFY(scene.service.get("/sources")["sources"].toArray().isEmpty());

        scene.type("name", "Oakfield");
        scene.click("accept");
        EVENTUALLY(!scene.dialog());
        EVENTUALLY(scene.row("sources", "Oakfield").contains("feed | OK | 1"));
    }

    void saysWhyASavedSourceIsNotScraped()
    {
        Scene scene;
        QCOMPARE(scene.service.patch("/platforms/feed", {{"enabled", false}}).status, 200);
        scene.site.serve("/jobs.rss", "<rss><channel></channel></rss>");
        scene.connect();
        scene.click("addBoard");
        scene.paste("url", scene.site.url("/jobs.rss"));
        scene.click("accept");
        EVENTUALLY(scene.text("notice").contains("Its platform is paused"));
    }

    void namesBadInputAndFetchesNothingWhileTyping()
    {
        Scene scene;
        scene.connect(gui::PageId::Sources);
        scene.command("addSource");
        scene.type("url", "ftp://127.0.0.1/jobs");
        scene.click("accept");
        QVERIFY(scene.text("status").contains("http or https"));
        scene.type("url", scene.site.url("/jobs.xml"));
        QVERIFY(!scene.sees("status"));
        scene.type("country", "Narnia");
        scene.click("accept");
        QVERIFY(scene.text("status").contains("country"));
        QVERIFY(scene.site.requests().isEmpty());
    }

    void editsDisablesAndDeletes()
    {
        Scene scene;
        scene.addBoard("oakfield", {});
        scene.addBoard("riverside", {});
        scene.connect(gui::PageId::Sources);
        scene.clickRow("sources", "oakfield");
        scene.press(Qt::Key_Return);
        QCOMPARE(scene.service.patch("/sources/oakfield", {{"country", "GB"}}).status, 200);
        scene.type("name", "Oakfield Academy");
        scene.choose("schedule", "On the ring, every");
        scene.click("accept");
        EVENTUALLY(!scene.dialog());
        EVENTUALLY(scene.row("sources", "Oakfield Academy").contains("Every 10 min"));
        QCOMPARE(scene.service.get("/sources/oakfield")["country"].toString(), "GB");

        scene.command("disableSource");
        EVENTUALLY(scene.row("sources", "Oakfield").contains("Disabled"));

        scene.press(Qt::Key_Delete);
        EVENTUALLY(scene.text("text").contains("Delete Oakfield Academy?"));
        scene.press(Qt::Key_Return);
        QVERIFY(!scene.dialog());
        QCOMPARE(scene.service.get("/sources/oakfield").status, 200);
        scene.command("deleteSource");
        scene.click("accept");
        EVENTUALLY(scene.column("sources") == QStringList{"riverside"});
    }

    void importsPagesSearchesAndExports()
    {
        const QTemporaryDir folder;
        QFile list(folder.filePath("in.csv"));
        QVERIFY(list.open(QIODevice::WriteOnly));
        Scene scene;
        list.write("url,name,platform\nnot an address,Bad,feed\n");
        for (int number = 1; number <= 230; ++number)
            list.write(QString("%1/%2.xml,School %2,feed\n").arg(scene.site.url()).arg(number).toUtf8());
        list.close();

        scene.connect(gui::PageId::Sources);
        scene.command("importSources");
        scene.pickFile(list.fileName());
        scene.click("scrapeNow");
        scene.click("accept");
        EVENTUALLY(scene.text("status") == "Imported: 230 new, 0 updated, 0 unchanged, 1 left out.");
        QVERIFY(scene.row("importRemarks", "Refused").startsWith("2 |"));
        scene.click("accept");
        EVENTUALLY(scene.text("sourcesTotal") == "230 rows");

        scene.command("exportSources");
        scene.pickFile(folder.filePath("out.csv"));
        EVENTUALLY(scene.text("notice") == "Exported 230 rows.");
        QCOMPARE(
            scene.service.request("POST", "/sources/import", readFile(folder.filePath("out.csv")))["unchanged"].toInt(),
            230);

        // A bare number may also be in the port of every address.
        scene.type("search", "school 217.xml");
        EVENTUALLY(scene.column("sources") == QStringList{"School 217"});
    }
};

JOBWHEEL_TEST(SourcesPageTest)

} // namespace jobwheel::test

#include "SourcesPageTest.moc"

// Works the console's real window through every page of a large service, and prints what that took as JSON.
// Usage: console-driver API_URL SCRATCH_FOLDER

#include "pages/CsvExport.h"
#include "shell/MainWindow.h"
#include "widgets/Table.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QScrollBar>
#include <QToolButton>

#include <cstdio>

namespace jobwheel::gui {
namespace {

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Turns the event loop until `condition` holds, and returns how many milliseconds that took.
double timeUntil(const std::function<bool()>& condition)
{
    QElapsedTimer timer;
    timer.start();
    while (!condition()) {
        if (timer.hasExpired(600'000))
            qFatal("The console waited too long");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return millisecondsOf(timer);
}

class Driver
{
public:
    explicit Driver(const QUrl& root) : m_window(m_keychain, {ServerKind::Remote, {}, "Benchmark", root})
    {
        m_window.resize(1280, 820);
        m_window.show();
        QObject::connect(&m_pulse, &QTimer::timeout, &m_pulse, [this] {
            if (m_sincePulse.isValid())
                m_pauses << millisecondsOf(m_sincePulse);
            m_sincePulse.start();
        });
        m_pulse.start(10);
        timeUntil([this] { return m_window.link().isOnline(); });
    }

    QJsonObject run(const QString& folder)
    {
        const int postings = readThrough(PageId::Postings, "postings");
        const int sources = readThrough(PageId::Sources, "sources");
        QJsonArray changes;
        for (int round = 0; round < 10; ++round)
            changes << timeChange(round);
        const int exported = exportPostings(folder + "/postings.csv");
        return {{"postings", postings}, {"sources", sources}, {"exported", exported}, {"changes", changes},
                {"frames", m_frames},   {"turns", m_turns},   {"pauses", m_pauses}};
    }

private:
    /// Scrolls down each page, selecting as it goes, then turns to the next. Returns the number of rows.
    int readThrough(PageId page, const QString& name)
    {
        m_window.showPage(page);
        auto* table = m_window.findChild<Table*>(name);
        auto* next = m_window.findChild<QWidget*>(name + "Pager")->findChild<QToolButton*>("next");
        for (int rows = 0;; next->click()) {
            m_turns << timeUntil([table] { return !table->isLoading(); });
            const int count = table->rows().rowCount();
            for (int row = 0; row < count; row += 70) {
                QElapsedTimer frame;
                frame.start();
                table->selectKey(table->rows().rows()[row].key);
                table->verticalScrollBar()->setValue(row);
                QCoreApplication::processEvents();
                m_frames << millisecondsOf(frame);
            }
            rows += count;
            if (!next->isEnabled())
                return rows;
        }
    }

    /// From a rename behind the page's back until the table shows it. Each follows a refresh: the worst case.
    double timeChange(int round)
    {
        const RowModel& rows = m_window.findChild<Table*>("sources")->rows();
        const QString name = "Renamed " + QString::number(round);
        m_window.link().api().send<void>("PATCH", {itemPath("/sources", rows.rows().first().key)},
                                         toJson(QJsonObject{{"name", name}}), &m_window,
                                         [](Result<void> /*outcome*/) {});
        return timeUntil([&] { return rows.rows().first().cells.first().text == name; });
    }

    int exportPostings(const QString& path)
    {
        std::optional<int> rows;
        CsvExport::start(&m_window, m_window.link().api(), {"/postings"}, &PostingPage::postings, postingCsvHeader(),
                         path, [&rows](Result<int> written) { rows = written.value_or(0); });
        timeUntil([&rows] { return rows.has_value(); });
        return rows.value_or(0);
    }

    Keychain m_keychain; ///< Never asked, since the server is not a saved one.
    MainWindow m_window;
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    QJsonArray m_frames;
    QJsonArray m_turns;
    QJsonArray m_pauses;
};

} // namespace
} // namespace jobwheel::gui

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QJsonObject figures = jobwheel::gui::Driver(QUrl(arguments.value(1))).run(arguments.value(2));
    jobwheel::waitForWorkers();
    return std::puts(QJsonDocument(figures).toJson().constData()) < 0 ? 1 : 0;
}

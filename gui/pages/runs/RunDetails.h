#pragma once

#include "model/ApiMessages.h"
#include "widgets/Card.h"
#include "widgets/PagedList.h"

namespace jobwheel::gui {

/// One run: what it did with each source, and the postings that it rejected.
class RunDetails : public QWidget
{
    Q_OBJECT
public:
    explicit RunDetails(ApiClient& api);

    /// An empty id shows none.
    void open(const QString& runId);
    void refresh();

    [[nodiscard]] const std::optional<Run>& run() const { return m_run; }
    [[nodiscard]] std::optional<SourceResult> selectedSource() const { return m_results.selected(); }
    [[nodiscard]] Table* sourceTable() const { return m_sources; }

signals:
    void changed();

private:
    static Row rowFor(const SourceResult& result);
    void showRun(const RunDetail& detail);
    void showSource();

    QString m_runId;
    std::optional<Run> m_run;
    ToneIcon* m_icon;
    QLabel* m_heading;
    QLabel* m_error;
    QLabel* m_sourceMessage;
    Table* m_sources;
    Table* m_rejections;
    PagedList<RunDetail, SourceResult> m_results;
};

} // namespace jobwheel::gui

#pragma once

#include "pages/Page.h"
#include "widgets/PagedList.h"

class QCheckBox;

namespace jobwheel::gui {

class Choice;
class SourceDetails;

/// The boards that are scraped: their settings and their health.
class SourcesPage : public Page
{
    Q_OBJECT
public:
    SourcesPage(Link& link, Navigation& navigation);

    /// Selects it, searching for its address if the list has more than one page.
    void showSource(const QString& id, const QString& url);
    void edit(const Source& source);

private:
    void refresh() override;
    void addCommands();
    void applyFilters();
    void showSelection();
    static Row rowFor(const SourceStatus& source);

    [[nodiscard]] SourceStatus selected() const { return m_sources.selected().value_or(SourceStatus{}); }
    [[nodiscard]] QStringList selectedPaths() const;
    [[nodiscard]] bool selectionIsDisabled() const;
    void toggleEnabled();
    void scrape(const QString& id);
    void askDelete();
    void importFile(const QString& path);
    void tellImportResult(const Result<ImportReport>& report);
    void exportFile(const QString& path);

    QLineEdit* m_search;
    Choice* m_platform;
    QCheckBox* m_flaggedOnly;
    Table* m_table;
    SourceDetails* m_details;
    QAction* m_toggle = nullptr;
    PagedList<SourcePage, SourceStatus> m_sources;
};

} // namespace jobwheel::gui

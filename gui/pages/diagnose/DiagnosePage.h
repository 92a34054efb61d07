#pragma once

#include "pages/Page.h"
#include "widgets/PagedList.h"

namespace jobwheel::gui {

class DiagnosisView;

/// Finds out whether a site blocks Jobwheel, and how.
class DiagnosePage : public Page
{
    Q_OBJECT
public:
    DiagnosePage(Link& link, Navigation& navigation);
    void diagnoseSource(const QString& id);

private:
    void refresh() override;
    void diagnoseTyped();
    void diagnose(const QString& url);
    void startOver(const Mark& heading, const QString& text);
    void showDiagnosis(const Diagnosis& diagnosis);
    void findSourceFor(const QString& url);
    void offerBrowser(const Source& source);
    void applyBrowser();
    static Row rowFor(const Diagnosis& diagnosis);

    QLineEdit* m_url;
    QPushButton* m_useBrowser;
    DiagnosisView* m_view;
    Table* m_table;
    PagedList<DiagnosisPage, Diagnosis> m_history;
    Source m_source; ///< The one that the diagnosis on show is about, once known.
    std::unique_ptr<QObject> m_request;
};

} // namespace jobwheel::gui

#pragma once

#include "client/Link.h"
#include "widgets/Dialogs.h"

class QLineEdit;

namespace jobwheel::gui {

class Notice;
class SourceForm;
class Table;

/// Adds a source, or edits one that has an id. It closes only once the service has taken the source.
class SourceDialog : public FormDialog
{
    Q_OBJECT
public:
    SourceDialog(QWidget* parent, Link& link, const Source& source);
    void accept() override;

signals:
    void saved(const jobwheel::Source& source);

private:
    void noticePaste();
    void preview();
    void showPreview(const Result<SourcePreview>& preview);
    void showProblem(const Error& error);

    Link& m_link;
    Source m_original;
    QLineEdit* m_url;
    QString m_lastUrl;
    SourceForm* m_form;
    Notice* m_status;
    Table* m_postings;
    std::unique_ptr<QObject> m_previewRequest;
};

} // namespace jobwheel::gui

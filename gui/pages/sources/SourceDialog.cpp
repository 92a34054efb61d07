#include "pages/sources/SourceDialog.h"

#include "pages/sources/SourceForm.h"
#include "widgets/Controls.h"
#include "widgets/Format.h"
#include "widgets/Notice.h"
#include "widgets/Table.h"

namespace jobwheel::gui {
namespace {

/// Only what differs is sent, so that another operator's change to another field survives.
QByteArray patchBetween(const Source& before, const Source& after)
{
    const auto objectOf = [](const Source& source) {
        return parseJson(toJson(source)).value_or(QJsonValue()).toObject();
    };
    const QJsonObject old = objectOf(before);
    QJsonObject patch = objectOf(after);
    for (const QString& key : old.keys()) {
        if (old.value(key) == patch.value(key))
            patch.remove(key);
    }
    return toJson(patch);
}

} // namespace

SourceDialog::SourceDialog(QWidget* parent, Link& link, const Source& source)
    : FormDialog(parent, source.id.isEmpty() ? tr("Add a source") : tr("Edit the source"), tr("Save")), m_link(link),
      m_original(source), m_url(lineEdit("url", tr("Address of the careers page"))), m_lastUrl(source.url),
      m_form(new SourceForm(source, link.platforms())), m_status(new Notice("status", Notice::Standing)),
      m_postings(
          new Table("preview", tr("Preview"),
                    {{tr("Title"), Column::Wide, 3}, {tr("Place"), Column::Wide, 2}, {tr("Pay"), Column::Wide, 2}}))
{
    m_url->setText(source.url);
    m_postings->setEmptyText(tr("Paste an address, or press Preview, to see its postings before saving."));
    m_postings->setRows({});
    content()->addLayout(rowOf({m_url, pushButton("previewButton", tr("Preview"), this, [this] { preview(); })}));
    content()->addWidget(m_status);
    content()->addWidget(m_postings, 1);
    content()->addWidget(m_form);
    connect(m_url, &QLineEdit::textEdited, this, &SourceDialog::noticePaste);
    m_url->setFocus();
    resize(760, 600);
}

void SourceDialog::noticePaste()
{
    // An address that is being typed is not fetched: each of its beginnings would be somebody else's site.
    const QString before = std::exchange(m_lastUrl, m_url->text());
    const bool pasted =
        m_lastUrl.size() > before.size() + 1 || (m_lastUrl.size() > 1 && m_url->cursorPosition() == m_lastUrl.size() &&
                                                 !before.startsWith(m_lastUrl.chopped(1)));
    m_previewRequest.reset();
    m_status->hide();
    m_postings->setRows({});
    if (pasted && m_form->read(m_lastUrl))
        preview();
}

void SourceDialog::preview()
{
    auto source = m_form->read(m_url->text());
    if (!source)
        return showProblem(source.error());
    source->id.clear();
    m_status->display({Tone::Busy, tr("Reading the board…")});
    m_postings->showLoading();
    m_previewRequest = std::make_unique<QObject>();
    m_link.api().send<SourcePreview>("POST", {"/sources", {{"dryRun", "true"}}, slowRouteTimeout}, toJson(*source),
                                     m_previewRequest.get(),
                                     [this](Result<SourcePreview> result) { showPreview(result); });
}

void SourceDialog::showPreview(const Result<SourcePreview>& preview)
{
    if (!preview) {
        m_postings->setRows({});
        return showProblem(preview.error());
    }
    QStringList lines{tr("Platform: %1. Found %Ln posting(s).", nullptr, preview->found).arg(preview->source.platform)};
    if (!preview->warning.isEmpty())
        lines << preview->warning;
    if (!preview->rejections.isEmpty())
        lines << tr("Some were rejected, such as this one: %1").arg(preview->rejections.first().reason);
    m_status->display({lines.size() == 1 && preview->found > 0 ? Tone::Good : Tone::Warning, lines.join(u'\n')});
    QList<Row> rows;
    for (const Posting& posting : preview->postings)
        rows << Row{posting.externalId, {posting.title, Format::place(posting), Format::pay(posting)}};
    m_postings->setEmptyText({});
    m_postings->setRows(rows);
}

void SourceDialog::showProblem(const Error& error)
{
    m_status->display({Tone::Bad, error.message});
    if (error.field == u"url")
        m_url->setFocus();
    m_form->focusField(error.field);
}

void SourceDialog::accept()
{
    const auto source = m_form->read(m_url->text());
    if (!source)
        return showProblem(source.error());
    const bool isNew = m_original.id.isEmpty();
    acceptButton()->setEnabled(false);
    m_status->display({Tone::Busy, tr("Saving…")});
    m_link.api().send<Source>(isNew ? "POST" : "PATCH",
                              {isNew ? QString("/sources") : itemPath("/sources", m_original.id), {}, slowRouteTimeout},
                              isNew ? toJson(*source) : patchBetween(m_original, *source), this,
                              [this](Result<Source> stored) {
                                  acceptButton()->setEnabled(true);
                                  if (!stored)
                                      return showProblem(stored.error());
                                  emit saved(*stored);
                                  FormDialog::accept();
                              });
}

} // namespace jobwheel::gui

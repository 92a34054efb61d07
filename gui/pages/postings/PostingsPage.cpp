#include "pages/postings/PostingsPage.h"

#include "base/Text.h"
#include "pages/CsvExport.h"
#include "pages/postings/PostingFilters.h"
#include "widgets/DetailView.h"
#include "widgets/Dialogs.h"
#include "widgets/Format.h"
#include "widgets/Words.h"

namespace jobwheel::gui {

PostingsPage::PostingsPage(Link& link, Navigation& navigation)
    : Page(link, navigation, tr("Postings")), m_filters(new PostingFilters(link)),
      m_table(new Table("postings", tr("Postings"),
                        {{tr("Title"), Column::Wide, 7, 24},
                         {tr("Employer"), Column::Wide, 5},
                         {tr("Place"), Column::Wide, 4},
                         {tr("Pay"), Column::Wide, 6},
                         {tr("Posted")}})),
      m_reader(new DetailView("reader", tr("The selected posting"), tr("Select a posting to read it."))),
      m_postings(api(), m_table, &PostingPage::postings, rowFor)
{
    QAction* open = addCommand({"openPosting", Glyph::Open, tr("Open its page"), "Ctrl+O",
                                [this] { openWebPage(m_open.url); }, [this] { return isWebUrl(QUrl(m_open.url)); }});
    addCommand({"exportPostings", Glyph::Export, tr("Export…"), "Ctrl+E", [this] {
                    chooseFile(this, tr("Export postings"), tr("CSV files (*.csv)"), "postings.csv",
                               [this](const QString& path) { exportFile(path); });
                }});
    m_table->addActions(actions());
    connect(m_table, &Table::opened, open, &QAction::trigger);
    connect(m_table, &Table::selectionEdited, this, &PostingsPage::showSelection);
    connect(m_filters, &PostingFilters::changed, this, &PostingsPage::applyFilters);
    m_postings.onArrival = [this](const PostingPage& /*page*/) { showSelection(); };

    body()->addWidget(m_filters);
    body()->addWidget(splitterOf("postings", Qt::Horizontal, m_postings.panel(), m_reader, 70), 1);
    setFocusProxy(m_table);
    applyFilters();
}

Row PostingsPage::rowFor(const Posting& posting)
{
    const Mark title = posting.status == PostingStatus::Closed ? Mark{Tone::Idle, tr("%1 (closed)").arg(posting.title)}
                                                               : Mark{Tone::None, posting.title};
    return {posting.platform + u':' + posting.externalId,
            {title, posting.employer, Format::place(posting), Format::pay(posting), Format::day(posting.postedAt)}};
}

void PostingsPage::showPostingsOf(const Source& source)
{
    m_filters->reset(source);
}

void PostingsPage::refresh()
{
    m_postings.refresh();
}

void PostingsPage::applyFilters()
{
    m_table->setEmptyText(m_filters->isFiltering()
                              ? tr("No posting matches these filters.")
                              : tr("There are no postings yet. They appear once a source has been scraped."));
    m_open = {};
    m_postings.setRoute({"/postings", m_filters->query()});
    showSelection();
}

void PostingsPage::showSelection()
{
    m_open = m_postings.selected().value_or(m_open);
    QStringList subjects;
    for (const QString& subject : std::as_const(m_open.subjects))
        subjects << Words::subject(subject);
    QStringList levels;
    for (const GradeLevel level : std::as_const(m_open.gradeLevels))
        levels << Words::of(level);
    QStringList requirements;
    for (const QString& requirement : std::as_const(m_open.requirements))
        requirements << QStringLiteral("• ") + requirement;

    m_reader->display(
        {m_open.title,
         m_open.employer,
         {{tr("Status"), m_open.status == PostingStatus::Closed ? Words::of(m_open.status) : QString()},
          {tr("School"), m_open.school},
          {tr("Department"), m_open.department},
          {tr("Place"),
           (QStringList{m_open.location.isEmpty() ? Format::place(m_open) : m_open.location} + m_open.otherLocations)
               .join(u'\n')},
          {tr("Pay"), Format::pay(m_open)},
          {tr("Pay scale"), m_open.payScale},
          {tr("Employment"), Format::list({Words::of(m_open.employmentType), Words::of(m_open.workplace),
                                           m_open.fte ? tr("%1 FTE").arg(Format::decimal(*m_open.fte)) : QString()})},
          {tr("Role"), Words::of(m_open.role)},
          {tr("Subjects"), Format::list(subjects)},
          {tr("Grade levels"), Format::list(levels)},
          {tr("Starts"), m_open.startDate.toString(Qt::ISODate)},
          {tr("Posted"), Format::day(m_open.postedAt)},
          {tr("Expires"), Format::day(m_open.expiresAt)},
          {tr("First seen"), Format::moment(m_open.firstSeenAt)},
          {tr("Platform"), m_open.platform},
          {tr("Duplicate of"), m_open.duplicateOf}},
         {{tr("Description"), m_open.description},
          {tr("Requirements"), requirements.join(u'\n')},
          {tr("Address"), m_open.url}}});
    updateCommands();
}

void PostingsPage::exportFile(const QString& path)
{
    CsvExport::start(this, api(), m_postings.route(), &PostingPage::postings, postingCsvHeader(), path,
                     [this](Result<int> rows) { tellExportResult(rows); });
}

} // namespace jobwheel::gui

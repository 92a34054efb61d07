#include "pages/postings/PostingFilters.h"

#include "base/Text.h"
#include "widgets/Choice.h"
#include "widgets/Controls.h"
#include "widgets/Format.h"

#include <QRegularExpressionValidator>

namespace jobwheel::gui {

PostingFilters::PostingFilters(Link& link)
    : m_texts{{"q", lineEdit("search", tr("Search titles, employers and descriptions"))},
              {"place", lineEdit("place", tr("Place"))},
              {"minSalary", lineEdit("minSalary", tr("Pay at least"))},
              {"salaryCurrency", lineEdit("salaryCurrency", tr("Currency"))}},
      m_choices{{"status", new Choice("postingStatus", tr("Status"), tr("Active"))},
                {"platform", new Choice("postingPlatform", tr("Platform"), tr("All platforms"))},
                {"sourceId", new Choice("postingSource", tr("Source"), tr("All sources"))},
                {"subject", new Choice("subject", tr("Subject"), tr("Any subject"))},
                {"gradeLevel", new Choice("gradeLevel", tr("Grade level"), tr("Any grade level"))},
                {"role", new Choice("role", tr("Role"), tr("Any role"))},
                {"salaryPeriod", new Choice("salaryPeriod", tr("Pay period"), tr("Any period"))}},
      m_clear(pushButton("clearFilters", tr("Clear"), this, [this] { reset(); })),
      m_vocabularies(link.api(),
                     [this](Result<Vocabularies> words) { addSubjects(words.value_or(Vocabularies{}).subjects); })
{
    m_choices["status"]->addItem(tr("Closed"), QString("closed"));
    m_choices["status"]->addItem(tr("Active and closed"), QString("all"));
    m_choices["gradeLevel"]->addAll<GradeLevel>();
    m_choices["role"]->addAll<Role>();
    m_choices["salaryPeriod"]->addAll<SalaryPeriod>();
    m_choices["platform"]->addPlatforms(link.platforms());
    m_choices["sourceId"]->hide();
    m_clear->setEnabled(false);
    const auto restrict = [this](const QString& parameter, const QString& pattern, int characters) {
        m_texts[parameter]->setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), this));
        m_texts[parameter]->setMaximumWidth(widthOfLetters(characters) + 30);
    };
    restrict("minSalary", R"(([0-9]{1,12}(\.[0-9]{0,2})?)?)", 14);
    restrict("salaryCurrency", "[A-Za-z]{0,3}", 10);

    for (QLineEdit* edit : std::as_const(m_texts))
        whenTyped(edit, this, [this] { announce(); });
    for (Choice* choice : std::as_const(m_choices))
        choice->onChosen(this, [this] { announce(); });
    connect(&link, &Link::platformsChanged, this, [this, &link] {
        m_choices["platform"]->addPlatforms(link.platforms());
        if (m_choices["subject"]->count() == 1)
            m_vocabularies.fetch({"/vocabularies"});
    });

    QBoxLayout* upper =
        rowOf({m_texts["q"], m_texts["place"], m_choices["sourceId"], m_choices["platform"], m_choices["status"]});
    upper->setStretch(0, 2);
    upper->setStretch(1, 1);
    QBoxLayout* box = columnOf({});
    box->addLayout(upper);
    box->addLayout(rowOf({m_choices["subject"], m_choices["gradeLevel"], m_choices["role"], m_texts["minSalary"],
                          m_texts["salaryCurrency"], m_choices["salaryPeriod"], nullptr, m_clear}));
    setLayout(box);
}

void PostingFilters::addSubjects(QStringList subjects)
{
    std::sort(subjects.begin(), subjects.end(), [](const QString& a, const QString& b) {
        return Words::subject(a).localeAwareCompare(Words::subject(b)) < 0;
    });
    for (const QString& subject : std::as_const(subjects))
        m_choices["subject"]->addItem(Words::subject(subject), subject);
}

QMap<QString, QString> PostingFilters::query() const
{
    QMap<QString, QString> values;
    for (auto edit = m_texts.cbegin(); edit != m_texts.cend(); ++edit)
        values[edit.key()] = (*edit)->text().trimmed();
    for (auto choice = m_choices.cbegin(); choice != m_choices.cend(); ++choice)
        values[choice.key()] = (*choice)->value();
    // What is half typed does not filter yet.
    QString& currency = values["salaryCurrency"];
    currency = currency.size() == 3 ? currency.toUpper() : QString();
    if (values["minSalary"].endsWith(u'.'))
        values["minSalary"].chop(1);
    return values;
}

bool PostingFilters::isFiltering() const
{
    return !query().values().join(QString()).isEmpty();
}

void PostingFilters::reset(const Source& source)
{
    for (QLineEdit* edit : std::as_const(m_texts))
        edit->clear();
    for (Choice* choice : std::as_const(m_choices))
        choice->setCurrentIndex(0);
    Choice* only = m_choices["sourceId"];
    only->removeItem(1);
    if (!source.id.isEmpty()) {
        only->addItem(shortened(Format::sourceName(source.name, source.url), 30), source.id);
        only->setCurrentIndex(1);
    }
    only->setVisible(!source.id.isEmpty());
    announce();
}

void PostingFilters::announce()
{
    m_clear->setEnabled(isFiltering());
    emit changed();
}

} // namespace jobwheel::gui

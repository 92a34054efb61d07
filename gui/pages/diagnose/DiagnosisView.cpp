#include "pages/diagnose/DiagnosisView.h"

#include "base/Text.h"
#include "pages/diagnose/VerdictWords.h"
#include "widgets/Controls.h"
#include "widgets/Format.h"

namespace jobwheel::gui {

DiagnosisView::DiagnosisView(QWidget* remedy)
    : m_card(new Card(columnOf({}))), m_icon(new ToneIcon(24)), m_verdict(headingLabel({}, 1.35)),
      m_meaning(paragraphLabel("meaning")), m_advice(paragraphLabel("advice")), m_details(paragraphLabel("details"))
{
    m_verdict->setObjectName("verdict");
    m_details->setForegroundRole(QPalette::PlaceholderText);
    QFont bold = font();
    bold.setBold(true);
    m_advice->setFont(bold);
    m_card->layout()->addWidget(panelOf(rowOf({m_icon, m_verdict, nullptr, remedy})));
    m_card->layout()->addWidget(panelOf(columnOf({m_meaning, m_advice, m_details, nullptr})));
    // Room for a whole verdict, so that the history below does not move from under the pointer.
    m_meaning->parentWidget()->setMinimumHeight(7 * fontMetrics().height());

    QBoxLayout* probes = rowOf({});
    for (const QString& name : namesOf<ProbeName>()) {
        const ProbeName probe = *enumFromName<ProbeName>(name);
        m_probes[probe] = new StatCard(name, VerdictWords::title(probe));
        m_probes[probe]->setMinimumHeight(9 * fontMetrics().height());
        probes->addWidget(m_probes[probe]);
    }
    QBoxLayout* box = columnOf({m_card});
    box->setSpacing(10);
    box->addLayout(probes);
    setLayout(box);
}

void DiagnosisView::showMessage(const Mark& heading, const QString& text)
{
    m_card->setTone(heading.tone);
    m_icon->setTone(heading.tone);
    m_verdict->setText(heading.text);
    m_meaning->setText(text);
    m_advice->hide();
    m_details->hide();
    for (StatCard* card : std::as_const(m_probes))
        card->display({Tone::None, QStringLiteral("–")}, {});
}

void DiagnosisView::showDiagnosis(const Diagnosis& diagnosis)
{
    showMessage(VerdictWords::mark(diagnosis.verdict), VerdictWords::meaning(diagnosis.verdict));
    m_advice->setText(VerdictWords::advice(diagnosis));
    QStringList details{
        tr("%1, checked at %2").arg(shortened(diagnosis.url, 120), Format::moment(diagnosis.checkedAt))};
    if (!diagnosis.vendor.isEmpty())
        details << tr("Protected by %1").arg(diagnosis.vendor);
    details << tr("The service's own account: %1 %2").arg(diagnosis.explanation, diagnosis.recommendation);
    m_details->setText(details.join(u'\n'));
    m_advice->show();
    m_details->show();
    for (const Probe& probe : diagnosis.probes) {
        const QString took =
            probe.outcome == ProbeOutcome::Skipped ? QString() : Format::span(Duration(probe.durationMs));
        const QString facts = probe.httpStatus ? tr("HTTP %1 in %2").arg(*probe.httpStatus).arg(took) : took;
        m_probes[probe.name]->display(VerdictWords::mark(probe.outcome),
                                      (facts + u'\n' + shortened(printable(probe.evidence), 240)).trimmed());
    }
}

} // namespace jobwheel::gui

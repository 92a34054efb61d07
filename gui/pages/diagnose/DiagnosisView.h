#pragma once

#include "model/Diagnosis.h"
#include "widgets/Card.h"

namespace jobwheel::gui {

/// A verdict with its advice, above the probes side by side.
class DiagnosisView : public QWidget
{
    Q_OBJECT
public:
    /// `remedy` is placed beside the advice.
    explicit DiagnosisView(QWidget* remedy);

    void showDiagnosis(const Diagnosis& diagnosis);
    /// For when there is no verdict: nothing asked yet, waiting, or an error.
    void showMessage(const Mark& heading, const QString& text);

private:
    Card* m_card;
    ToneIcon* m_icon;
    QLabel* m_verdict;
    QLabel* m_meaning;
    QLabel* m_advice;
    QLabel* m_details;
    QMap<ProbeName, StatCard*> m_probes;
};

} // namespace jobwheel::gui

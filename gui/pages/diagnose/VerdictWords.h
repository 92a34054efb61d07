#pragma once

#include "model/Diagnosis.h"
#include "widgets/Theme.h"

#include <QCoreApplication>

namespace jobwheel::gui {

/// A diagnosis in plain words, in the operator's language.
class VerdictWords
{
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)
public:
    static Mark mark(Verdict verdict);
    static QString meaning(Verdict verdict);
    static QString advice(const Diagnosis& diagnosis);
    static bool advisesBrowser(const Diagnosis& diagnosis);

    static Mark mark(ProbeOutcome outcome);
    static QString title(ProbeName probe);
};

} // namespace jobwheel::gui

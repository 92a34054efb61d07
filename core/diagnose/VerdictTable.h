#pragma once

#include "fetch/BlockSigns.h"
#include "model/Diagnosis.h"

namespace jobwheel {

struct Finding {
    ProbeOutcome outcome = ProbeOutcome::Skipped;
    BlockKind block = BlockKind::Refusal; ///< Only for Blocked.
};

struct Findings {
    Finding http;
    Finding headlessUa;
    Finding browser;
    Finding stealth;
    Finding control;
};

struct Ruling {
    Verdict verdict = Verdict::Inconclusive;
    QString explanation;
    QString recommendation;
};

Ruling ruleOn(const Findings& findings);

} // namespace jobwheel

#pragma once

#include "ai/AiQuestion.h"
#include "model/RawPosting.h"

namespace jobwheel {

/// The answer without what `source` does not bear out. Quotations come back as `source` spells them, and figures,
/// dates and addresses are left for the normaliser to read, so the model can point at a value but cannot make one up.
RawPosting groundedPosting(const AiAnswer& answer, const JobText& source);

} // namespace jobwheel

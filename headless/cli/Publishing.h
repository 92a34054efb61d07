#pragma once

#include "cli/Node.h"

namespace jobwheel::cli {

/// Sends what is pending as far as the queue has room, and says what is left. Fails if Redis does.
void publishPending(Node& node);

} // namespace jobwheel::cli

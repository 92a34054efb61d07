#pragma once

#include "platforms/Adapter.h"

namespace jobwheel {

/// The adapter's reading of a list reply with any status, with each job's final id and hash, and errors in full words.
Result<Page> readListReply(Adapter& adapter, const HttpReply& reply);

} // namespace jobwheel

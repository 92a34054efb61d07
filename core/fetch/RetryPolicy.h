#pragma once

#include "base/Result.h"
#include "model/Http.h"

#include <optional>

namespace jobwheel {

/// Whether the same request may well succeed a little later.
bool isTransient(const Result<HttpReply>& outcome);

/// The pause that a 429 or 503 asks for with Retry-After, in seconds or as a date. A day at most.
std::optional<Duration> retryAfter(const HttpReply& reply, Instant now);

/// `first`, doubled for each retry made so far up to 30 s, plus up to a quarter at random so that nodes spread out.
Duration backoff(Duration first, int retriesMade);

} // namespace jobwheel

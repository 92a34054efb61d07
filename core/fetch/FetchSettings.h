#pragma once

#include "base/Time.h"
#include "fetch/AddressGuard.h"

namespace jobwheel {

/// The most that one reply may hold after decompression.
constexpr qsizetype maxReplyBytes = qsizetype{64} * 1024 * 1024;

struct FetchSettings {
    int hostConcurrency = 2;
    Duration hostDelay = 500ms; ///< Between the starts of two requests to one host. May be 0.
    Duration timeout = 30s;     ///< For one request, from connecting to its last byte.
    int maxRetries = 3;
    AddressGuard guard;
    QString chromium;                 ///< Empty: found on PATH.
    QString userAgent;                ///< Empty: Jobwheel's own, with its version.
    Duration retryDelay = 500ms;      ///< Before the first retry; it doubles with each.
    Duration longestRetryAfter = 60s; ///< While a host asks for a longer pause, its fetches fail instead of waiting.
    int browserPages = 3;             ///< Pages rendered at once.
};

} // namespace jobwheel

#pragma once

#include "base/Time.h"

namespace jobwheel {

/// What a client may ask of the server, as docs/security.md states it. Sizes are bytes.
struct HttpLimits {
    qsizetype requestLine = 8 * 1024;
    qsizetype headerBytes = 32 * 1024;
    qsizetype headerCount = 100;
    qsizetype body = 8 * 1024 * 1024;
    qsizetype smallBody = 64 * 1024;        ///< Taken even when large bodies have used up `allBodies`.
    qsizetype allBodies = 32 * 1024 * 1024; ///< Held at once, over all connections.
    qsizetype connections = 256;
    Duration idleTime = 30s; ///< With no byte of a request arriving, or of a reply leaving.
    Duration headTime = 10s; ///< From a request's first byte to the end of its headers.
    Duration bodyTime = 120s;
    Duration lingerTime = 10s; ///< After the last reply, for a client that is still sending.
};

} // namespace jobwheel

#pragma once

#include "model/Http.h"

#include <QString>

#include <optional>

namespace jobwheel {

enum class BlockKind {
    Challenge, ///< A test that a browser or a person is meant to pass.
    Refusal,
    RateLimit,
};

struct BlockSign {
    QString vendor; ///< Empty if none shows.
    BlockKind kind = BlockKind::Refusal;
    QString evidence;
};

/// Whether the reply is a block instead of the page, whatever its status. A vendor's presence alone is none.
std::optional<BlockSign> findBlockSign(const HttpReply& reply);

/// The protection vendor that the reply's headers and cookies show, or empty.
QString protectionVendor(const HttpReply& reply);

/// Such as "a challenge from Cloudflare (header cf-mitigated challenge)".
QString describe(const BlockSign& sign);

} // namespace jobwheel

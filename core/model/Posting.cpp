#include "model/Posting.h"

namespace jobwheel {

bool Posting::hasExpired(Instant now) const
{
    return expiresAt && *expiresAt <= now;
}

} // namespace jobwheel

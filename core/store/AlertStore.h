#pragma once

#include "model/SourceHealth.h"
#include "store/Session.h"

namespace jobwheel {

struct ClaimedAlert {
    qint64 seq = 0;
    Alert alert;
};

/// Alerts wait here until the webhook has taken them, so that a restart loses none.
class AlertStore
{
public:
    explicit AlertStore(Session& session) : m_session(session) {}

    void add(const Alert& alert);
    bool hasAny();
    /// The oldest alert, unless a node is sending it. No node gets it again for `period`, which is also the retry
    /// delay.
    std::optional<ClaimedAlert> claimOldest(Instant now, Duration period);
    void remove(qint64 seq);
    qint64 removeBefore(Instant cutoff);

private:
    Session& m_session;
};

} // namespace jobwheel

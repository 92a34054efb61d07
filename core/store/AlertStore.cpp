#include "store/AlertStore.h"

namespace jobwheel {

void AlertStore::add(const Alert& alert)
{
    m_session.execute("INSERT INTO alerts (raised_at, alert) VALUES (?, ?)", {alert.at, alert});
}

bool AlertStore::hasAny()
{
    return m_session.first<int>("SELECT 1 FROM alerts LIMIT 1").has_value();
}

std::optional<ClaimedAlert> AlertStore::claimOldest(Instant now, Duration period)
{
    Rows rows = m_session.query("UPDATE alerts SET claimed_until = ? WHERE seq = (SELECT MIN(seq) FROM alerts) AND "
                                "claimed_until <= ? RETURNING seq, alert",
                                {now + period, now});
    return rows.next() ? std::optional(ClaimedAlert{rows.at<qint64>(0), rows.at<Alert>(1)}) : std::nullopt;
}

void AlertStore::remove(qint64 seq)
{
    m_session.execute("DELETE FROM alerts WHERE seq = ?", {seq});
}

qint64 AlertStore::removeBefore(Instant cutoff)
{
    return m_session.execute("DELETE FROM alerts WHERE raised_at < ?", {cutoff});
}

} // namespace jobwheel

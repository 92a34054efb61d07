#pragma once

#include "base/Hash.h"
#include "store/Session.h"

namespace jobwheel {

/// The AI parser's answers and its daily token count, shared by all nodes.
class AiStore
{
public:
    explicit AiStore(Session& session) : m_session(session) {}

    /// Also notes the use, which keeps the answer from cleanup.
    std::optional<QString> answer(Hash question, Instant now);
    void saveAnswer(Hash question, const QString& answer, Instant now);

    /// Adds `tokens` to the UTC day of `now`, unless that would pass `budget`.
    bool reserveTokens(Instant now, qint64 tokens, qint64 budget);
    /// Corrects a reservation by what was really used; `tokens` may be negative.
    void adjustTokens(Instant reservedAt, qint64 tokens);

    qint64 removeUnusedSince(Instant cutoff);

private:
    Session& m_session;
};

} // namespace jobwheel

#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "model/Status.h"

namespace jobwheel {

/// Runs checks side by side, and answers once all have or three seconds have passed.
class ReadyProbe : public QObject
{
public:
    ReadyProbe(Clock& clock, QObject* context, std::function<void(Readiness)> reply);

    /// Adds a check and returns where its outcome goes; this probe is the context. Add all in one turn.
    Reply<void> expect(const QString& name);

private:
    void answer();

    std::function<void(Readiness)> m_reply;
    QList<ReadyCheck> m_checks;
    qsizetype m_open = 0;
};

} // namespace jobwheel

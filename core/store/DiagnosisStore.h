#pragma once

#include "model/ApiMessages.h"
#include "store/Paging.h"

namespace jobwheel {

class DiagnosisStore
{
public:
    explicit DiagnosisStore(Session& session) : m_session(session) {}

    void add(const Diagnosis& diagnosis);
    /// Newest first.
    DiagnosisPage list(const PageRequest& page);
    qint64 removeBefore(Instant cutoff);

private:
    Session& m_session;
};

} // namespace jobwheel

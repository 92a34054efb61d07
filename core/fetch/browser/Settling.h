#pragma once

#include "model/Http.h"

namespace jobwheel {

/// Decides, from successive looks at one document, when its scripts are done with it.
class Settling
{
public:
    /// `quiet` is how long the text and the network must both rest.
    Settling(Instant arrived, Duration quiet) : m_arrived(arrived), m_changed(arrived), m_quiet(quiet) {}

    [[nodiscard]] bool isSettled(const HttpReply& page, bool networkBusy, Instant now);

private:
    Instant m_arrived;
    Instant m_changed;
    Duration m_quiet;
    QByteArray m_text;
};

} // namespace jobwheel

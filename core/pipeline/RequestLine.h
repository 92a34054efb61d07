#pragma once

#include "pipeline/JobReader.h"

namespace jobwheel {

/// The jobs of one listing that each take a request. Tells pages that are refused from a site that refuses, so that
/// one bad page costs one page and a block costs the site few requests.
class RequestLine
{
public:
    void add(ListedJob job);
    /// Null if none may be asked for now.
    SharedJob take();
    /// `failure` is null if the page was had.
    void finish(const ListedJob& job, const Error* failure);

    /// Too many have failed in a row: the site is left alone until the next run.
    [[nodiscard]] bool isGivenUp() const { return m_givenUp; }
    /// Those that wait, and with `inFlightToo` those whose requests have been cancelled.
    JobList takeAll(bool inFlightToo);

    [[nodiscard]] bool isEmpty() const { return m_waiting.isEmpty() && m_inFlight.empty(); }
    [[nodiscard]] int done() const { return m_done; }
    [[nodiscard]] int total() const { return m_total; }

private:
    struct Asked {
        SharedJob job;
        int failuresBefore = 0;
    };

    JobList m_waiting;
    std::vector<Asked> m_inFlight;
    int m_failuresInARow = 0;
    int m_done = 0;
    int m_total = 0;
    bool m_refused = false; ///< The last failure was a block or a rate limit.
    bool m_givenUp = false;
};

} // namespace jobwheel

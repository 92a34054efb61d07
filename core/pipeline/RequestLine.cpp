#include "pipeline/RequestLine.h"

namespace jobwheel {

namespace {

int failuresWorthRisking(const Error& failure)
{
    switch (failure.kind) {
    case ErrorKind::Throttled: return 1;
    case ErrorKind::RateLimited: return failure.retryAfter > 0ms ? 1 : 2;
    case ErrorKind::Blocked: return 4;
    case ErrorKind::Network:
    case ErrorKind::Timeout: return 10;
    default: return 100;
    }
}

} // namespace

void RequestLine::add(ListedJob job)
{
    m_waiting << std::move(job);
    ++m_total;
}

SharedJob RequestLine::take()
{
    const bool probing = m_refused && m_failuresInARow > 0;
    if (m_waiting.isEmpty() || (probing && !m_inFlight.empty()))
        return nullptr;
    // Pages that are refused often stand together, so the site is tried with one from elsewhere.
    constexpr std::array places{0.5, 0.75, 0.25};
    const double place = probing ? places.at(static_cast<std::size_t>(m_failuresInARow - 1) % places.size()) : 0;
    const auto next = static_cast<qsizetype>(place * static_cast<double>(m_waiting.size()));
    m_inFlight.push_back({std::make_shared<ListedJob>(m_waiting.takeAt(next)), m_failuresInARow});
    return m_inFlight.back().job;
}

void RequestLine::finish(const ListedJob& job, const Error* failure)
{
    const auto asked = std::ranges::find_if(
        m_inFlight, [&](const Asked& each) { return each.job->raw.externalId == job.raw.externalId; });
    const int failuresBefore = asked->failuresBefore;
    m_inFlight.erase(asked);
    ++m_done;
    // What was asked for before a refusal came says nothing about the time after it.
    const bool telling = !m_refused || failuresBefore >= m_failuresInARow;
    if (telling)
        m_failuresInARow = failure == nullptr ? 0 : m_failuresInARow + 1;
    if (failure == nullptr)
        return;
    m_refused = failure->kind == ErrorKind::Blocked || failure->kind == ErrorKind::RateLimited;
    m_givenUp = m_givenUp || m_failuresInARow >= failuresWorthRisking(*failure);
}

JobList RequestLine::takeAll(bool inFlightToo)
{
    JobList jobs = std::exchange(m_waiting, {});
    for (const Asked& asked : inFlightToo ? std::exchange(m_inFlight, {}) : std::vector<Asked>())
        jobs << *asked.job;
    return jobs;
}

} // namespace jobwheel

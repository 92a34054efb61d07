#include "api/HttpListener.h"

#include "api/HttpConnection.h"

namespace jobwheel {
namespace {

/// A client gets this long to send its request before another may take its place.
constexpr Duration graceTime = 1s;
constexpr qsizetype mostRefusedAtOnce = 64;

} // namespace

HttpListener::HttpListener(Clock& clock, const HttpLimits& limits) : m_clock(clock), m_limits(limits)
{
    setListenBacklogSize(static_cast<int>(limits.connections));
    // Qt stops accepting for good when the process has run out of descriptors.
    connect(this, &QTcpServer::acceptError, this, [this] { m_clock.after(1s, this, [this] { resumeAccepting(); }); });
}

void HttpListener::incomingConnection(qintptr descriptor)
{
    m_served.removeAll(nullptr);
    m_refused.removeAll(nullptr);
    auto* connection = new HttpConnection(
        descriptor, m_clock, m_limits, [this] { return allBodyBytes(); }, this);
    if (m_served.size() < m_limits.connections || dropLongestUnused()) {
        m_served.append(connection);
        return addPendingConnection(connection);
    }
    if (m_refused.size() >= mostRefusedAtOnce)
        delete m_refused.takeFirst();
    m_refused.append(connection);
    connection->refuse(errorReply(503, nameOf(ErrorKind::Busy),
                                  QStringLiteral("All %1 connections are in use").arg(m_limits.connections)));
}

/// So clients that connect and send nothing cannot lock the others out.
bool HttpListener::dropLongestUnused()
{
    const Instant now = m_clock.now();
    const auto longest = std::min_element(m_served.begin(), m_served.end(), [now](const auto& one, const auto& other) {
        return one->unusedSince().value_or(now) < other->unusedSince().value_or(now);
    });
    if (longest == m_served.end() || now - (*longest)->unusedSince().value_or(now) < graceTime)
        return false;
    delete longest->data();
    return true;
}

qsizetype HttpListener::allBodyBytes() const
{
    qsizetype bytes = 0;
    for (const QPointer<HttpConnection>& connection : m_served)
        bytes += connection ? connection->bodyBytes() : 0;
    return bytes;
}

} // namespace jobwheel

#pragma once

#include "api/HttpLimits.h"

#include <QPointer>
#include <QTcpServer>

namespace jobwheel {

class Clock;
class HttpConnection;

/// Accepts clients as HttpConnections, and no more of them than the limit.
class HttpListener final : public QTcpServer
{
public:
    HttpListener(Clock& clock, const HttpLimits& limits);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    bool dropLongestUnused();
    [[nodiscard]] qsizetype allBodyBytes() const;

    Clock& m_clock;
    HttpLimits m_limits;
    QList<QPointer<HttpConnection>> m_served; ///< Children of this object, like the refused ones.
    QList<QPointer<HttpConnection>> m_refused;
};

} // namespace jobwheel

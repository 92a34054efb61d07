#pragma once

#include "api/HttpLimits.h"
#include "base/Result.h"

#include <memory>

namespace jobwheel {

class Service;

/// The REST API of one node, as docs/api.md describes it.
class ApiServer
{
public:
    explicit ApiServer(Service& service, HttpLimits limits = {});
    ~ApiServer();

    /// On the host and port of the service's settings. Answers with the port.
    Result<quint16> listen();
    /// Stops listening, hangs up on every client and cancels the requests in flight.
    void close();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace jobwheel

#pragma once

#include "fetch/AddressGuard.h"

#include <QHash>
#include <QTcpServer>

#include <optional>

namespace jobwheel {

/// A SOCKS5 proxy on loopback that is Chromium's only way out. It looks names up itself and connects to the very
/// address that it checked, so the guard holds for all that a page loads and against DNS rebinding.
class GuardProxy : public QObject
{
public:
    explicit GuardProxy(AddressGuard guard);
    ~GuardProxy() override;

    /// Gives the address in the form that Chromium's proxy settings take.
    Result<QString> listen();

    /// Why the last connection to this URL's host failed, if it did.
    [[nodiscard]] std::optional<Error> failure(const QUrl& url) const;

private:
    class Tunnel;

    AddressGuard m_guard;
    QHash<QString, Error> m_failures;
    QTcpServer m_server;
};

} // namespace jobwheel

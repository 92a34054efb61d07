#pragma once

#include "api/RequestHead.h"

namespace jobwheel {

/// Decides who may use the API: with a token, whoever shows it; without, programs on this machine but no web page.
class AccessGuard
{
public:
    /// `ownHost` is the name that the service listens on.
    AccessGuard(const QString& token, QString ownHost);

    [[nodiscard]] Checked<void> admit(const RequestHead& head, bool needsToken) const;

private:
    [[nodiscard]] Checked<void> checkToken(const QByteArray& authorization) const;
    [[nodiscard]] Checked<void> checkLocal(const RequestHead& head) const;
    [[nodiscard]] bool isOwnHost(const QByteArray& authority) const;

    QByteArray m_tokenDigest; ///< Empty without a token.
    QString m_ownHost;
};

} // namespace jobwheel

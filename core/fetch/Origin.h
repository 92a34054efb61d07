#pragma once

#include <QUrl>

namespace jobwheel {

/// "host:port": the unit of politeness and of robots.txt.
QString hostKey(const QUrl& url);

bool sameOrigin(const QUrl& one, const QUrl& other);

/// `url` with the scheme, credentials, host and port of `origin`.
QUrl withOrigin(QUrl url, const QUrl& origin);

/// For messages: short, and without credentials or query, which may hold a token.
QString displayed(const QUrl& url);

} // namespace jobwheel

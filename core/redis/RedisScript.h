#pragma once

#include <QByteArray>
#include <QStringList>

namespace jobwheel {

/// Lua for RedisClient::run. Make each one once: it reads and hashes its text.
struct RedisScript {
    QByteArray source;
    QByteArray sha1; ///< In hexadecimal, as EVALSHA takes it.

    explicit RedisScript(QByteArray text);

    /// The files `:/lua/NAME.lua`, one after the other: Lua in Redis has no other way to share functions.
    static RedisScript fromResources(const QStringList& names);
};

} // namespace jobwheel

#pragma once

#include "base/Result.h"

namespace jobwheel {

/// `redis://[user:password@]host[:port][/db]`.
struct RedisUrl {
    QString host = QStringLiteral("127.0.0.1");
    int port = 6379;
    QString user;
    QString password;
    int database = 0;

    /// An error never repeats the text, which may hold a password.
    static Result<RedisUrl> parse(const QString& text);

    /// Without the password.
    [[nodiscard]] QString describe() const;
};

} // namespace jobwheel

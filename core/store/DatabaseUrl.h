#pragma once

#include "base/Result.h"

#include <QList>

namespace jobwheel {

enum class Dialect { Sqlite, Postgres };

/// `sqlite:PATH`, `sqlite::memory:`, `postgres://...` or `postgresql://...`.
struct DatabaseUrl {
    Dialect dialect = Dialect::Sqlite;
    QString database = QStringLiteral(":memory:"); ///< A file's path, or the name on the server.
    QString host;
    int port = -1;
    QString user;
    QString password;
    QList<std::pair<QString, QString>> parameters; ///< For libpq, such as sslmode.

    static Result<DatabaseUrl> parse(const QString& text);

    [[nodiscard]] bool isMemory() const;
    /// Without the password.
    [[nodiscard]] QString describe() const;
};

} // namespace jobwheel

#include "store/DatabaseUrl.h"

#include <QUrl>
#include <QUrlQuery>

namespace jobwheel {

Result<DatabaseUrl> DatabaseUrl::parse(const QString& text)
{
    DatabaseUrl parsed;
    if (text.startsWith(u"sqlite:")) {
        parsed.database = text.mid(text.startsWith(u"sqlite://") ? 9 : 7);
        if (parsed.database.isEmpty())
            return fail(ErrorKind::InvalidInput, "must name a file after sqlite:");
        return parsed;
    }
    const QUrl url(text);
    if (!text.startsWith(u"postgres://") && !text.startsWith(u"postgresql://"))
        return fail(ErrorKind::InvalidInput,
                    "must be sqlite:PATH, sqlite::memory: or postgres://USER:PASSWORD@HOST/NAME");
    if (!url.isValid() || url.hasFragment())
        return fail(ErrorKind::InvalidInput,
                    "is not a valid URL; percent-encode characters such as / # ? in the password");
    parsed.dialect = Dialect::Postgres;
    parsed.database = url.path().mid(1);
    parsed.host = url.host();
    parsed.port = url.port();
    parsed.user = url.userName();
    parsed.password = url.password();
    for (const auto& [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        if (name == u"password")
            parsed.password = value;
        else
            parsed.parameters.append({name, value});
    }
    return parsed;
}

bool DatabaseUrl::isMemory() const
{
    return dialect == Dialect::Sqlite && database == u":memory:";
}

QString DatabaseUrl::describe() const
{
    if (dialect == Dialect::Sqlite)
        return "sqlite:" + database;
    return QStringLiteral("postgres://%1%2%3/%4")
        .arg(user.isEmpty() ? user : user + u'@', host, port < 0 ? QString() : QStringLiteral(":%1").arg(port),
             database);
}

} // namespace jobwheel

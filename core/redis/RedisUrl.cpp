#include "redis/RedisUrl.h"

#include <QUrl>

namespace jobwheel {

Result<RedisUrl> RedisUrl::parse(const QString& text)
{
    const auto refuse = [](const QString& problem) {
        return fail(ErrorKind::InvalidInput, problem + "; the form is redis://[user:password@]host[:port][/db]");
    };
    const QUrl url(text.trimmed());
    if (text.trimmed().startsWith(u"rediss:", Qt::CaseInsensitive))
        return refuse("TLS (rediss://) is not supported: reach such a server through a local TLS tunnel");
    if (!url.isValid() || url.hasFragment())
        return refuse("It is not a valid address (in a password, / ? # and @ must be percent-encoded)");
    if (url.scheme() != u"redis" || url.host().isEmpty())
        return refuse("It is not a Redis address");
    if (url.hasQuery())
        return refuse("It takes no parameters");

    RedisUrl parsed;
    parsed.host = url.host();
    parsed.port = url.port(parsed.port);
    if (parsed.port == 0)
        return refuse("The port must be from 1 to 65535");
    parsed.user = url.userName();
    parsed.password = url.password();
    // As redis-cli reads it: one word before the @ is a password.
    if (!url.userInfo().contains(u':'))
        std::swap(parsed.user, parsed.password);

    if (const QString number = url.path().mid(1); !number.isEmpty()) {
        bool isNumber = false;
        parsed.database = number.toInt(&isNumber);
        if (!isNumber || parsed.database < 0)
            return refuse("The database must be a number");
    }
    return parsed;
}

QString RedisUrl::describe() const
{
    QUrl url;
    url.setScheme("redis");
    if (!user.isEmpty())
        url.setUserName(user);
    url.setHost(host);
    url.setPort(port);
    if (database != 0)
        url.setPath(u'/' + QString::number(database));
    return url.toString();
}

} // namespace jobwheel

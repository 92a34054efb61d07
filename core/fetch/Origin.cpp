#include "fetch/Origin.h"

#include "base/Text.h"

namespace jobwheel {

QString hostKey(const QUrl& url)
{
    QString host = url.host();
    if (host.endsWith(u'.'))
        host.chop(1);
    return host + u':' + QString::number(url.port(url.scheme() == u"https" ? 443 : 80));
}

bool sameOrigin(const QUrl& one, const QUrl& other)
{
    return one.scheme() == other.scheme() && hostKey(one) == hostKey(other);
}

QUrl withOrigin(QUrl url, const QUrl& origin)
{
    url.setScheme(origin.scheme());
    url.setAuthority(origin.authority(QUrl::FullyEncoded));
    return url;
}

QString displayed(const QUrl& url)
{
    return shortened(printable(url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)), 200);
}

} // namespace jobwheel

#include "fetch/RedirectChain.h"

#include "fetch/Origin.h"

#include <QNetworkCookie>
#include <QNetworkCookieJar>

namespace jobwheel {

Error tooManyRedirects(const QUrl& url)
{
    return {ErrorKind::TooLarge, QString("More than %1 redirects, the last to ").arg(maxRedirects) + displayed(url)};
}

RedirectChain::RedirectChain(HttpRequest first) : m_request(std::move(first)) {}

RedirectChain::~RedirectChain() = default;

HttpRequest RedirectChain::hop() const
{
    HttpRequest request = m_request;
    request.followRedirects = false;
    if (!m_cookies)
        return request;
    QByteArrayList pairs;
    for (const QNetworkCookie& cookie : m_cookies->cookiesForUrl(request.url))
        pairs << cookie.toRawForm(QNetworkCookie::NameAndValueOnly);
    if (!pairs.isEmpty())
        request.headers.append({"Cookie", pairs.join("; ")});
    return request;
}

bool RedirectChain::continuesAfter(const HttpReply& reply) const
{
    const bool redirects = (reply.status >= 301 && reply.status <= 303) || reply.status == 307 || reply.status == 308;
    return m_request.followRedirects && redirects && !reply.header("Location").isEmpty();
}

Result<void> RedirectChain::follow(const HttpReply& reply)
{
    const QUrl location(QString::fromUtf8(reply.header("Location")));
    if (!location.isValid())
        return fail(ErrorKind::HttpStatus, displayed(m_request.url) + " redirects to something that is not an address");
    const QUrl target = m_request.url.resolved(location);
    if (++m_followed > maxRedirects)
        return fail(tooManyRedirects(target));

    for (const HttpHeader& header : reply.headers) {
        if (header.name.compare("Set-Cookie", Qt::CaseInsensitive) != 0)
            continue;
        if (!m_cookies)
            m_cookies = std::make_unique<QNetworkCookieJar>();
        m_cookies->setCookiesFromUrl(QNetworkCookie::parseCookies(header.value), m_request.url);
    }
    if (!sameOrigin(target, m_request.url))
        dropHeaders({"Authorization", "Cookie", "Host", "Api-Key", "X-Api-Key"});
    if (reply.status <= 303 && m_request.method == HttpMethod::Post) {
        m_request.method = HttpMethod::Get;
        m_request.body.clear();
        dropHeaders({"Content-Type"});
    }
    m_request.url = target;
    return {};
}

void RedirectChain::dropHeaders(std::initializer_list<const char*> names)
{
    for (const char* name : names) {
        m_request.headers.removeIf(
            [&](const HttpHeader& header) { return header.name.compare(name, Qt::CaseInsensitive) == 0; });
    }
}

} // namespace jobwheel

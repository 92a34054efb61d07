#pragma once

#include "base/Result.h"
#include "model/Http.h"

#include <memory>

class QNetworkCookieJar;

namespace jobwheel {

constexpr int maxRedirects = 10;

Error tooManyRedirects(const QUrl& url);

/// Turns redirects into further requests. Cookies last as long as the chain and no longer.
class RedirectChain
{
public:
    explicit RedirectChain(HttpRequest first);
    ~RedirectChain();

    [[nodiscard]] const HttpRequest& request() const { return m_request; }
    [[nodiscard]] const QUrl& url() const { return m_request.url; }
    void setUrl(const QUrl& url) { m_request.url = url; }

    /// The request to send now: a single hop, with the cookies gathered so far.
    [[nodiscard]] HttpRequest hop() const;

    [[nodiscard]] bool continuesAfter(const HttpReply& reply) const;
    [[nodiscard]] Result<void> follow(const HttpReply& reply);

private:
    void dropHeaders(std::initializer_list<const char*> names);

    HttpRequest m_request;
    int m_followed = 0;
    std::unique_ptr<QNetworkCookieJar> m_cookies;
};

} // namespace jobwheel

#pragma once

#include "fetch/WebFetcher.h"
#include "support/Suite.h"
#include "support/TestSite.h"

namespace jobwheel::test {

/// Allows 127.0.0.1 and nothing else, so that a server on 127.0.0.2 can stand for a private address.
inline AddressGuard loopbackGuard()
{
    return AddressGuard::fromList("127.0.0.1")->listedOnly();
}

inline FetchSettings quickSettings()
{
    return {.hostDelay = 0ms, .timeout = Duration(patienceMs), .guard = loopbackGuard(), .retryDelay = 1ms};
}

inline Result<HttpReply> fetchNow(Fetcher& fetcher, const HttpRequest& request, const FetchOptions& options = {})
{
    return await<HttpReply>([&](QObject* context, auto reply) { fetcher.fetch(request, options, context, reply); });
}

inline Result<HttpReply> fetchNow(Fetcher& fetcher, const QString& url, const FetchOptions& options = {})
{
    return fetchNow(fetcher, HttpRequest{.url = QUrl(url)}, options);
}

inline TestSite::Handler always(const SiteReply& reply)
{
    return [reply](const SiteRequest& /*request*/) { return reply; };
}

/// "ok", or the error's kind.
template <typename T>
QString kindOf(const Result<T>& result)
{
    return result ? QString("ok") : nameOf(result.error().kind);
}

/// Fetches in flight. Destroying it cancels them.
struct Fetches : QObject {
    void start(Fetcher& fetcher, const QString& url, const FetchOptions& options = {.ignoreRobots = true})
    {
        fetcher.fetch({.url = QUrl(url)}, options, this, [this](Result<HttpReply> each) { done << kindOf(each); });
    }
    [[nodiscard]] bool reach(qsizetype count) const
    {
        return eventually([&] { return done.size() >= count; });
    }

    QStringList done;
};

/// Gives what must not happen a fair chance to.
inline void letEventsRun()
{
    QTest::qWait(80);
}

} // namespace jobwheel::test

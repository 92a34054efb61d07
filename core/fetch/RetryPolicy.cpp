#include "fetch/RetryPolicy.h"

#include <QRandomGenerator>

#include <curl/curl.h>

namespace jobwheel {
namespace {

constexpr Duration longestPause = 24h;
constexpr Duration longestBackoff = 30s;

std::optional<Instant> httpDate(const QByteArray& text)
{
    const time_t seconds = curl_getdate(text.constData(), nullptr);
    return seconds < 0 ? std::nullopt : std::optional(Instant(std::chrono::seconds(seconds)));
}

} // namespace

bool isTransient(const Result<HttpReply>& outcome)
{
    if (!outcome)
        return outcome.error().kind == ErrorKind::Network || outcome.error().kind == ErrorKind::Timeout;
    const int status = outcome->status;
    return status == 408 || status == 429 || (status >= 500 && status < 600 && status != 501 && status != 505);
}

std::optional<Duration> retryAfter(const HttpReply& reply, Instant now)
{
    if (reply.status != 429 && reply.status != 503)
        return {};
    const QByteArray value = reply.header("Retry-After");
    bool isNumber = false;
    if (const double seconds = value.toDouble(&isNumber); isNumber && seconds >= 0)
        return Duration(qRound64(std::min(seconds * 1000, static_cast<double>(longestPause.count()))));
    const std::optional<Instant> date = httpDate(value);
    if (!date)
        return {};
    // The date is by the site's clock, which may differ from ours.
    return std::clamp(*date - httpDate(reply.header("Date")).value_or(now), 0ms, longestPause);
}

Duration backoff(Duration first, int retriesMade)
{
    const Duration plain = std::min(first * (1 << std::min(retriesMade, 16)), longestBackoff);
    const qint64 spread = plain.count() / 4;
    return plain + Duration(QRandomGenerator::global()->bounded(spread + 1));
}

} // namespace jobwheel

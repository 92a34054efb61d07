#include "api/ApiReply.h"

#include "base/Log.h"
#include "base/Text.h"
#include "model/ApiMessages.h"
#include "platforms/Registry.h"

namespace jobwheel {
namespace {

int statusOf(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::InvalidInput:
    case ErrorKind::AddressRefused: return 400;
    case ErrorKind::NotFound: return 404;
    case ErrorKind::Conflict:
    case ErrorKind::LeaseLost: return 409;
    // The request was well formed, but the site that it names cannot serve as a source.
    case ErrorKind::RobotsRefused:
    case ErrorKind::TooLarge:
    case ErrorKind::UnknownBoard:
    case ErrorKind::LayoutChanged: return 422;
    case ErrorKind::Busy:
    case ErrorKind::Throttled: return 429;
    case ErrorKind::Network:
    case ErrorKind::HttpStatus:
    case ErrorKind::Blocked:
    case ErrorKind::RateLimited: return 502;
    case ErrorKind::Unavailable:
    case ErrorKind::Database:
    case ErrorKind::Redis:
    case ErrorKind::Cancelled: return 503;
    case ErrorKind::Timeout: return 504;
    case ErrorKind::Internal: break;
    }
    return 500;
}

ApiReply replyWithDetail(int status, ErrorDetail detail)
{
    // A message may repeat a field's name from the request, which can be as long as the body.
    detail.message = shortened(withoutSecrets(detail.message), 2000);
    detail.field = shortened(detail.field, 200);
    ApiReply reply = jsonReply(status, ErrorBody{std::move(detail)});
    if (status == 429)
        reply.headers.append(HttpHeader{"Retry-After", "5"});
    return reply;
}

} // namespace

ApiReply errorReply(const Error& error)
{
    if (error.kind == ErrorKind::Internal)
        logError("api", error.message);
    return replyWithDetail(statusOf(error.kind), {nameOf(error.kind), error.message, error.field});
}

ApiReply errorReply(int status, const QString& code, const QString& message)
{
    return replyWithDetail(status, {code, message});
}

ApiReply unknownPlatformReply(int status, const QString& name, const QString& field)
{
    const QStringList known = platformNames();
    const QString message =
        QStringLiteral("%1 is not a platform. The platforms are %2").arg(quotedInput(name), known.join(u", "));
    return replyWithDetail(status, {"unknown_platform", message, field, known});
}

QString quotedInput(const QString& text)
{
    return u'"' + printable(shortened(withoutSecrets(text), 80)) + u'"';
}

} // namespace jobwheel

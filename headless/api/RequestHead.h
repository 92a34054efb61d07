#pragma once

#include "api/ApiReply.h"
#include "api/HttpLimits.h"

namespace jobwheel {

/// A request's line and headers, checked against the syntax of HTTP/1.1 and against the limits.
struct RequestHead {
    QByteArray method;
    QByteArray path; ///< As sent, like the query.
    QByteArray query;
    QHash<QByteArray, QByteArray> headers; ///< By lower-case name; the values of a repeated one are joined by commas.
    bool keepAlive = false;
    bool expectsContinue = false;
    bool chunked = false;
    qsizetype contentLength = 0;

    [[nodiscard]] bool hasBody() const { return chunked || contentLength > 0; }
};

/// Removes a whole head from the front of `input`. Answers with none while more bytes are needed.
Checked<std::optional<RequestHead>> takeRequestHead(QByteArray& input, const HttpLimits& limits);

tl::unexpected<ApiReply> refuseMalformed(const QString& message);
tl::unexpected<ApiReply> refuseLargeBody(const HttpLimits& limits);

} // namespace jobwheel

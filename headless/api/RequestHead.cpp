#include "api/RequestHead.h"

#include <QRegularExpression>

namespace jobwheel {
namespace {

/// Where the blank line after the headers ends, or -1. A bare LF ends a line too.
qsizetype endOfHead(const QByteArray& input)
{
    for (qsizetype at = input.indexOf('\n'); at >= 0; at = input.indexOf('\n', at + 1)) {
        const QByteArrayView rest = QByteArrayView(input).sliced(at + 1);
        if (rest.startsWith("\n") || rest.startsWith("\r\n"))
            return input.indexOf('\n', at + 1) + 1;
    }
    return -1;
}

Checked<void> readHeaderLines(const QList<QByteArray>& lines, RequestHead& head)
{
    static const QRegularExpression field(
        QStringLiteral(R"(\A([-!#$%&'*+.^_`|~0-9A-Za-z]+):([^\x00-\x08\x0a-\x1f\x7f]*+)\r?\z)"));
    for (const QByteArray& line : lines) {
        const QRegularExpressionMatch match = field.match(QString::fromLatin1(line));
        if (!match.hasMatch())
            return refuseMalformed("A header line is not of the form Name: value");
        const QByteArray name = match.capturedView(1).toLatin1().toLower();
        const QByteArray value = match.capturedView(2).toLatin1().trimmed();
        if (!head.headers.contains(name))
            head.headers.insert(name, value);
        else if (name == "host")
            return refuseMalformed("The request has more than one Host header");
        else
            head.headers[name] += ", " + value;
    }
    return {};
}

/// Anything that a proxy in front might frame differently is refused, so that no request can hide in another.
Checked<void> readFraming(RequestHead& head, const HttpLimits& limits)
{
    const auto length = head.headers.constFind("content-length");
    const auto encoding = head.headers.constFind("transfer-encoding");
    if (encoding != head.headers.cend()) {
        if (length != head.headers.cend())
            return refuseMalformed("The request has both Content-Length and Transfer-Encoding");
        if (encoding->toLower() != "chunked")
            return refuseRequest(501, "not_implemented", "The only Transfer-Encoding that is read is chunked");
        head.chunked = true;
    } else if (length != head.headers.cend()) {
        const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
        if (length->isEmpty() || !std::all_of(length->begin(), length->end(), isDigit))
            return refuseMalformed("Content-Length must be one whole number");
        bool fits = false;
        head.contentLength = length->toLongLong(&fits);
        if (!fits || head.contentLength > limits.body)
            return refuseLargeBody(limits);
    }
    return {};
}

Checked<RequestHead> readHead(const QByteArray& text, const HttpLimits& limits)
{
    static const QRegularExpression requestLine(
        QStringLiteral(R"(\A(?<method>[A-Z-]+) (?:https?://(?<host>[^/?\x00-\x20]+))?(?<path>/[^?#\x00-\x20\x7f]*))"
                       R"((?:\?(?<query>[^#\x00-\x20\x7f]*))? HTTP/(?<major>\d)\.(?<minor>\d)\r?\z)"));
    QList<QByteArray> lines = text.split('\n');
    lines.resize(lines.size() - 2);
    const QRegularExpressionMatch start = requestLine.match(QString::fromLatin1(lines.takeFirst()));
    if (!start.hasMatch())
        return refuseMalformed("The request line is not of the form METHOD /path HTTP/1.1");
    if (start.capturedView(u"major") != u"1")
        return refuseRequest(505, "not_implemented", "Only HTTP/1.0 and HTTP/1.1 are spoken");
    if (lines.size() > limits.headerCount)
        return refuseRequest(431, "too_large", QStringLiteral("More than %1 headers").arg(limits.headerCount));

    RequestHead head{start.capturedView(u"method").toLatin1(), start.capturedView(u"path").toLatin1(),
                     start.capturedView(u"query").toLatin1()};
    if (const auto read = readHeaderLines(lines, head).and_then([&] { return readFraming(head, limits); }); !read)
        return tl::unexpected(read.error());
    if (start.hasCaptured(u"host"))
        head.headers["host"] = start.capturedView(u"host").toLatin1();
    if (start.capturedView(u"minor") == u"0")
        return head;
    if (!head.headers.contains("host"))
        return refuseMalformed("An HTTP/1.1 request needs a Host header");
    head.keepAlive = !head.headers.value("connection").toLower().contains("close");
    head.expectsContinue = head.headers.value("expect").toLower() == "100-continue";
    return head;
}

} // namespace

Checked<std::optional<RequestHead>> takeRequestHead(QByteArray& input, const HttpLimits& limits)
{
    // Some clients send a line break after a body.
    const auto isText = [](char character) { return character != '\r' && character != '\n'; };
    input.remove(0, std::find_if(input.cbegin(), input.cend(), isText) - input.cbegin());

    const qsizetype lineEnd = input.indexOf('\n');
    if ((lineEnd < 0 ? input.size() : lineEnd) > limits.requestLine) {
        return refuseRequest(414, "too_large",
                             QStringLiteral("The request line is longer than %1 bytes").arg(limits.requestLine));
    }
    const qsizetype end = endOfHead(input);
    if (lineEnd >= 0 && (end < 0 ? input.size() : end) - lineEnd > limits.headerBytes) {
        return refuseRequest(431, "too_large",
                             QStringLiteral("The headers are longer than %1 bytes").arg(limits.headerBytes));
    }
    if (end < 0)
        return std::nullopt;
    const QByteArray text = input.first(end);
    input.remove(0, end);
    return readHead(text, limits).map([](RequestHead head) { return std::optional(std::move(head)); });
}

tl::unexpected<ApiReply> refuseMalformed(const QString& message)
{
    return refuseRequest(400, nameOf(ErrorKind::InvalidInput), message);
}

tl::unexpected<ApiReply> refuseLargeBody(const HttpLimits& limits)
{
    return refuseRequest(413, "too_large", QStringLiteral("The body is larger than %1 bytes").arg(limits.body));
}

} // namespace jobwheel

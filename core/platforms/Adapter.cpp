#include "platforms/Adapter.h"

#include "markup/MarkupDocument.h"

#include <QJsonDocument>

namespace jobwheel {

Result<RawPosting> Adapter::readDetail(const HttpReply& /*reply*/, const RawPosting& /*listed*/)
{
    return layoutChanged("This platform has no detail replies");
}

Result<Page> Adapter::readRefusal(const HttpReply& reply)
{
    // 303 is left out: sites use it for spells of maintenance.
    if (reply.isGone() || QList{301, 302, 307, 308}.contains(reply.status))
        return unknownBoard(
            QString("it answered %1").arg(reply.isGone() ? QString::number(reply.status) : QString("with a redirect")));
    return fail(ErrorKind::HttpStatus,
                QString("%1 answered with status %2").arg(reply.url.toDisplayString(), QString::number(reply.status)));
}

tl::unexpected<Error> Adapter::unknownBoard(const QString& evidence) const
{
    return fail(ErrorKind::UnknownBoard, QString("Unknown board: %1 was not found on %2 (%3). Check the address.")
                                             .arg(QUrl(m_source.url).toDisplayString(), m_source.platform, evidence));
}

Result<Page> JsonAdapter::readPage(const HttpReply& reply)
{
    return JsonDocument::parse(reply.body, reply.header("content-type")).and_then([&](const JsonDocument& document) {
        return readList(document.root());
    });
}

Result<RawPosting> JsonAdapter::readDetail(const HttpReply& reply, const RawPosting& /*listed*/)
{
    const auto document = JsonDocument::parse(reply.body, reply.header("content-type"));
    if (!document)
        return fail(document.error());
    auto raw = readJob(document->root());
    if (raw && raw->title.isEmpty())
        return layoutChanged("It holds no posting");
    return raw;
}

Result<RawPosting> JsonAdapter::readJob(JsonNode /*root*/)
{
    return RawPosting();
}

Result<Page> pageOfElements(const HttpReply& reply, const char* root, const char* row,
                            const std::function<RawPosting(Element)>& readRow)
{
    if (rootElementName(reply.body) != QLatin1String(root))
        return layoutChanged(QString("It is not XML that starts with <%1>").arg(QLatin1String(root)));
    const auto document = MarkupDocument::parseXml(reply.body, reply.header("content-type"));
    if (!document)
        return fail(document.error());
    Page page{.cutOff = document->isDamaged() ? QString("The feed's tags do not pair up") : QString()};
    for (const Element& element : document->root().children(row))
        page.jobs << ListedJob{readRow(element)};
    if (page.jobs.isEmpty() && !document->root().children().empty())
        return layoutChanged(QString("None of its elements is a <%1>").arg(QLatin1String(row)));
    return page;
}

HttpRequest jsonRequest(const QString& address)
{
    return {.url = QUrl(address), .headers = {{"Accept", "application/json"}}};
}

HttpRequest jsonPost(const QString& address, const QJsonObject& body)
{
    HttpRequest request = jsonRequest(address);
    request.method = HttpMethod::Post;
    request.headers << HttpHeader{"Content-Type", "application/json"};
    request.body = QJsonDocument(body).toJson(QJsonDocument::Compact);
    return request;
}

} // namespace jobwheel

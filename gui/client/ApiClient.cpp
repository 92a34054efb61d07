#include "client/ApiClient.h"

#include "base/Text.h"
#include "model/ApiMessages.h"

#include <QNetworkReply>

namespace jobwheel::gui {

QString itemPath(const QString& collection, const QString& id)
{
    return collection + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(id));
}

std::optional<QUrl> apiRoot(const QString& address)
{
    const QString typed = address.trimmed();
    QUrl url(typed.contains(u"://") ? typed : "http://" + typed, QUrl::StrictMode);
    // A password in the address would end up in the settings file.
    if (!isWebUrl(url) || !url.userInfo().isEmpty())
        return std::nullopt;
    const QString prefix = "/api/scraper/v1";
    QString path = url.path();
    while (path.endsWith(u'/'))
        path.chop(1);
    url.setPath(path.endsWith(prefix) ? path : path + prefix);
    return url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
}

void ApiClient::setServer(const QUrl& root, const QString& token)
{
    m_root = root;
    m_token = token;
}

QNetworkRequest ApiClient::requestFor(const Route& route) const
{
    QByteArray address = m_root.toEncoded() + route.path.toUtf8();
    char separator = '?';
    for (auto item = route.query.cbegin(); item != route.query.cend(); ++item) {
        if (!item->isEmpty())
            address += std::exchange(separator, '&') + item.key().toUtf8() + '=' + QUrl::toPercentEncoding(*item);
    }
    QNetworkRequest request(QUrl::fromEncoded(address));
    // A redirect must not carry the token to another host.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(static_cast<int>(route.timeout.count()));
    if (!m_token.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + m_token.toUtf8());
    return request;
}

void ApiClient::exchange(const QByteArray& method, const Route& route, const QByteArray& body, QObject* context,
                         Reply<QByteArray> reply)
{
    if (m_root.isEmpty())
        return replyLater<QByteArray>(context, std::move(reply),
                                      fail(ErrorKind::Cancelled, tr("There is no connection to the service.")));
    QNetworkRequest request = requestFor(route);
    if (method != "GET")
        request.setHeader(QNetworkRequest::ContentTypeHeader, QByteArray("application/json"));
    QNetworkReply* response = method == "GET"    ? m_network.get(request)
                              : method == "POST" ? m_network.post(request, body)
                                                 : m_network.sendCustomRequest(request, method, body);
    connect(response, &QNetworkReply::finished, response, &QObject::deleteLater);
    connect(context, &QObject::destroyed, response, &QNetworkReply::abort, Qt::QueuedConnection);
    connect(response, &QNetworkReply::finished, context,
            [this, response, reply = std::move(reply)] { reply(outcomeOf(*response)); });
}

Result<QByteArray> ApiClient::outcomeOf(QNetworkReply& response)
{
    if (response.error() == QNetworkReply::OperationCanceledError)
        return fail(ErrorKind::Timeout, tr("The service did not answer in time."));
    const int status = response.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 401) {
        emit tokenRefused();
        return fail(ErrorKind::Blocked, tr("The service refused the token."));
    }
    if (status < 300) {
        if (response.error() != QNetworkReply::NoError)
            return fail(ErrorKind::Network, tr("The service cannot be reached: %1").arg(response.errorString()));
        return response.readAll();
    }
    const QByteArray body = response.readAll();
    const auto refusal = fromJsonText<ErrorBody>(body);
    if (refusal && !refusal->error.message.isEmpty()) {
        const ErrorDetail& detail = refusal->error;
        return fail(
            Error{enumFromName<ErrorKind>(detail.code).value_or(ErrorKind::HttpStatus), detail.message, detail.field});
    }
    // A refused scrape and a service that is not ready answer with their ordinary bodies.
    if (refusal && (status == 409 || (status == 503 && response.url().path().endsWith(u"/ready"))))
        return body;
    return fail(ErrorKind::HttpStatus, tr("The server answered with HTTP status %1.").arg(status));
}

Error ApiClient::unreadable(const Error& cause)
{
    return {ErrorKind::LayoutChanged, tr("The answer is not that of a Jobwheel service: %1").arg(cause.message), {}};
}

} // namespace jobwheel::gui

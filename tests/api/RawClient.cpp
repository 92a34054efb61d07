#include "api/RawClient.h"

#include "support/Suite.h"

#include <QNetworkProxy>

#include <poll.h>
#include <sys/socket.h>

namespace jobwheel::test {

RawClient::RawClient(quint16 port, const QByteArray& bytes)
{
    QObject::connect(&m_socket, &QTcpSocket::readyRead, &m_socket, [this] { m_received += m_socket.readAll(); });
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    QVERIFY(m_socket.waitForConnected(patienceMs));
    m_socket.setSocketOption(QTcpSocket::LowDelayOption, 1);
    send(bytes);
}

RawClient::RawClient(const ServiceProcess& service, const QByteArray& bytes)
    : RawClient(static_cast<quint16>(QUrl(service.origin()).port()), bytes)
{
}

void RawClient::send(const QByteArray& bytes)
{
    if (!isConnected())
        return;
    m_socket.write(bytes);
    m_socket.flush();
    QVERIFY(eventually([this] { return !isConnected() || m_socket.bytesToWrite() == 0; }));
}

void RawClient::sendWithoutReading(const QByteArray& bytes, int times)
{
    pollfd wire{static_cast<int>(m_socket.socketDescriptor()), POLLOUT, 0};
    for (qsizetype sent = 0; sent < bytes.size() * times && poll(&wire, 1, patienceMs) == 1;) {
        const QByteArrayView rest = QByteArrayView(bytes).sliced(sent % bytes.size());
        const ssize_t taken = ::send(wire.fd, rest.data(), static_cast<std::size_t>(rest.size()), MSG_NOSIGNAL);
        if (taken < 0)
            return;
        sent += taken;
    }
}

ApiReply RawClient::nextReply(bool toHead)
{
    ApiReply reply{{.status = 0}};
    if (!eventually([this] { return m_received.contains("\r\n\r\n") || !isConnected(); }) || m_received.isEmpty())
        return reply;
    const qsizetype bodyStart = m_received.indexOf("\r\n\r\n") + 4;
    QList<QByteArray> lines = m_received.first(bodyStart).trimmed().split('\n');
    const int status = lines.takeFirst().split(' ').value(1).toInt();
    for (const QByteArray& line : lines)
        reply.headers.append({line.split(':').first(), line.sliced(line.indexOf(':') + 1).trimmed()});
    const qsizetype end = bodyStart + (toHead ? 0 : reply.header("Content-Length").toLongLong());
    if (eventually([&] { return m_received.size() >= end || !isConnected(); }) && m_received.size() >= end)
        reply.status = status;
    reply.body = m_received.mid(bodyStart, end - bodyStart);
    m_received.remove(0, end);
    return reply;
}

bool RawClient::endsQuietly()
{
    return eventually([this] { return !isConnected(); }) && m_received.isEmpty();
}

QByteArray requestHead(const QByteArray& start, const QByteArray& headers)
{
    return start + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n";
}

QString summaryOf(const ApiReply& reply)
{
    const QJsonValue error = reply["error"];
    return QStringList{QString::number(reply.status), error["code"].toString(), error["field"].toString()}
        .join(u' ')
        .trimmed();
}

} // namespace jobwheel::test

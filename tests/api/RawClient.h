#pragma once

#include "servers/ServiceProcess.h"

#include <QTcpSocket>

namespace jobwheel::test {

/// A client that sends exactly the bytes that it is given, to a server of the test's own on loopback.
class RawClient
{
public:
    explicit RawClient(quint16 port, const QByteArray& bytes = {});
    RawClient(const ServiceProcess& service, const QByteArray& bytes);

    /// Returns once the system has taken the bytes, or the server has hung up.
    void send(const QByteArray& bytes);
    /// As a simple uploader does, which notices no early reply. For a server in another process.
    void sendWithoutReading(const QByteArray& bytes, int times);
    /// Status 0 if the server hangs up instead.
    ApiReply nextReply(bool toHead = false);
    /// Waits for the server to hang up, and answers whether it sent nothing more.
    [[nodiscard]] bool endsQuietly();
    [[nodiscard]] bool isConnected() const { return m_socket.state() == QTcpSocket::ConnectedState; }
    void hangUp() { m_socket.abort(); }

private:
    QTcpSocket m_socket;
    QByteArray m_received;
};

/// A head for HTTP/1.1 with a local Host. `start` is such as "GET /ping", and each of `headers` ends in CR LF.
QByteArray requestHead(const QByteArray& start, const QByteArray& headers = {});

/// Such as "400 invalid_input limit": the status, and an error's code and field.
QString summaryOf(const ApiReply& reply);

} // namespace jobwheel::test

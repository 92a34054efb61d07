#pragma once

#include "model/Http.h"
#include "servers/ChildProcess.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QNetworkAccessManager>

namespace jobwheel::test {

using Environment = QMap<QString, QString>;

/// `settings` on top of: an in-memory database, loopback allowed, no host delay, and a data folder of the test's own.
/// None of the user's settings gets through. An empty value unsets.
QProcessEnvironment programEnvironment(const Environment& settings);

struct CommandOutput {
    int exitCode = -1;
    QByteArray out;
    QByteArray err;
};

/// Runs `jobwheel` to its end, turning the event loop meanwhile.
CommandOutput runJobwheel(const QStringList& arguments, const Environment& settings = {}, const QByteArray& input = {});

struct ApiReply : HttpReply {
    [[nodiscard]] QJsonObject json() const;
    QJsonValue operator[](const QString& key) const { return json().value(key); }
};

/// The real `jobwheel serve`, on a free port. Its log is printed if the test has failed when it is destroyed.
class ServiceProcess
{
public:
    explicit ServiceProcess(Environment settings = {}, QStringList arguments = {});
    ~ServiceProcess();

    /// Waits until it listens; false if it exits instead. May be called again after it has ended.
    [[nodiscard]] bool start();
    /// The two halves of start(), for starting several at once.
    void launch();
    [[nodiscard]] bool waitUntilListening();

    void signal(int number) { m_process->signal(number); }
    int waitForExit() { return m_process->waitForExit(); }
    /// SIGTERM, and its exit code.
    int stop();
    void kill();

    /// `path` is under /api/scraper/v1, except "/metrics". The token is sent if one is set. Status 0: no answer.
    ApiReply request(const QByteArray& method, const QString& path, const QByteArray& body = {},
                     const QList<HttpHeader>& headers = {});
    ApiReply get(const QString& path) { return request("GET", path); }
    ApiReply post(const QString& path, const QJsonObject& body = {});
    ApiReply patch(const QString& path, const QJsonObject& body);
    ApiReply remove(const QString& path) { return request("DELETE", path); }

    /// Such as "http://127.0.0.1:41234".
    [[nodiscard]] QString origin() const { return m_origin; }
    [[nodiscard]] QString log() const { return QString::fromUtf8(m_log); }
    [[nodiscard]] qint64 pid() const { return m_process->processId(); }

private:
    Environment m_settings;
    QStringList m_arguments;
    QString m_origin;
    QByteArray m_log;
    QNetworkAccessManager m_network;
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace jobwheel::test

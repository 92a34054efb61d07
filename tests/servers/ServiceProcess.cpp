#include "servers/ServiceProcess.h"

#include "support/Suite.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <csignal>

namespace jobwheel::test {

QProcessEnvironment programEnvironment(const Environment& settings)
{
    static const QTemporaryDir dataFolder;
    static const QRegularExpression ours("^(JOBWHEEL_.*|DATABASE_URL|REDIS_URL|HOST|PORT)$");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys().filter(ours))
        environment.remove(name);
    Environment all{{"DATABASE_URL", "sqlite::memory:"},
                    {"JOBWHEEL_ALLOW_HOSTS", "127.0.0.1"},
                    {"JOBWHEEL_HOST_DELAY", "0ms"},
                    {"XDG_DATA_HOME", dataFolder.path()}};
    all.insert(settings);
    for (auto setting = all.cbegin(); setting != all.cend(); ++setting) {
        if (!setting->isEmpty())
            environment.insert(setting.key(), *setting);
    }
    return environment;
}

CommandOutput runJobwheel(const QStringList& arguments, const Environment& settings, const QByteArray& input)
{
    ChildProcess process;
    process.setProcessEnvironment(programEnvironment(settings));
    process.start(programPath("jobwheel"), arguments);
    process.write(input);
    process.closeWriteChannel();
    const int exitCode = process.waitForExit();
    return {exitCode, process.readAllStandardOutput(), process.readAllStandardError()};
}

QJsonObject ApiReply::json() const
{
    return QJsonDocument::fromJson(body).object();
}

ServiceProcess::ServiceProcess(Environment settings, QStringList arguments)
    : m_settings(std::move(settings)), m_arguments(std::move(arguments))
{
    m_network.setProxy(QNetworkProxy::NoProxy);
}

ServiceProcess::~ServiceProcess()
{
    if (m_log.contains("Sanitizer") || m_log.contains("runtime error:"))
        QTest::qFail("A sanitizer reported a fault in the service", __FILE__, __LINE__);
    if (QTest::currentTestFailed())
        std::fprintf(stderr, "The service's log:\n%s\n", m_log.right(20'000).constData());
}

void ServiceProcess::launch()
{
    m_origin.clear();
    m_process = std::make_unique<ChildProcess>();
    m_process->setProcessEnvironment(programEnvironment(m_settings));
    QObject::connect(m_process.get(), &QProcess::readyReadStandardError, m_process.get(),
                     [this] { m_log += m_process->readAllStandardError(); });
    m_process->start(programPath("jobwheel"), QStringList{"serve", "--port", "0"} + m_arguments);
}

bool ServiceProcess::waitUntilListening()
{
    static const QRegularExpression announcement(R"(Listening on (http://[^/]+)/.*\n)");
    QString output;
    const bool settled = eventually([&] {
        output += QString::fromUtf8(m_process->readAllStandardOutput());
        m_origin = announcement.match(output).captured(1);
        return !m_origin.isEmpty() || m_process->state() == QProcess::NotRunning;
    });
    return settled && !m_origin.isEmpty();
}

bool ServiceProcess::start()
{
    launch();
    return waitUntilListening();
}

int ServiceProcess::stop()
{
    signal(SIGTERM);
    return waitForExit();
}

void ServiceProcess::kill()
{
    signal(SIGKILL);
    waitForExit();
}

ApiReply ServiceProcess::request(const QByteArray& method, const QString& path, const QByteArray& body,
                                 const QList<HttpHeader>& headers)
{
    QNetworkRequest request(QUrl(m_origin + (path == u"/metrics" ? path : "/api/scraper/v1" + path)));
    request.setTransferTimeout(patienceMs);
    request.setRawHeader("Content-Type", "application/json");
    if (m_settings.contains("JOBWHEEL_API_TOKEN"))
        request.setRawHeader("Authorization", "Bearer " + m_settings["JOBWHEEL_API_TOKEN"].toUtf8());
    for (const HttpHeader& header : headers)
        request.setRawHeader(header.name, header.value);
    const std::unique_ptr<QNetworkReply> answer(m_network.sendCustomRequest(request, method, body));
    QEventLoop loop;
    QObject::connect(answer.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    ApiReply reply{{request.url(),
                    answer->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                    {},
                    answer->isOpen() ? answer->readAll() : QByteArray()}};
    for (const auto& [name, value] : answer->rawHeaderPairs())
        reply.headers.append({name, value});
    return reply;
}

ApiReply ServiceProcess::post(const QString& path, const QJsonObject& body)
{
    return request("POST", path, QJsonDocument(body).toJson());
}

ApiReply ServiceProcess::patch(const QString& path, const QJsonObject& body)
{
    return request("PATCH", path, QJsonDocument(body).toJson());
}

} // namespace jobwheel::test

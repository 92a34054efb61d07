#include "base/Log.h"

#include "base/Clock.h"
#include "base/Json.h"
#include "base/Text.h"

#include <QRegularExpression>

#include <atomic>
#include <cstdio>
#include <mutex>
#include <unistd.h>

namespace jobwheel {
namespace {

struct LogLine {
    Instant time;
    LogLevel level;
    QString topic;
    QString message;
    JOBWHEEL_JSON_FIELDS(time, level, topic, message)
};

std::atomic<LogLevel> lowestLevel = LogLevel::Info;
std::atomic<LogFormat> logFormat = LogFormat::Text;
std::mutex secretsMutex;

QStringList& secrets()
{
    static QStringList list;
    return list;
}

QByteArrayList& mutedTopics()
{
    static QByteArrayList list;
    return list;
}

QByteArray readable(const LogLine& line)
{
    static const bool terminal = isatty(STDERR_FILENO) != 0;
    const QString time = toIso(std::chrono::floor<std::chrono::seconds>(line.time));
    const QString text = QStringLiteral("%1 %2 %3: %4")
                             .arg(time, nameOf(line.level).leftJustified(7), line.topic, printable(line.message));
    // On a terminal, first wipe a progress line that may stand there.
    return (terminal ? "\r\x1b[K" : "") + text.toUtf8();
}

void logQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    const LogLevel level = type == QtDebugMsg     ? LogLevel::Debug
                           : type == QtInfoMsg    ? LogLevel::Info
                           : type == QtWarningMsg ? LogLevel::Warning
                                                  : LogLevel::Error;
    log(level, "qt", message);
}

} // namespace

void configureLog(LogLevel lowest, LogFormat format)
{
    lowestLevel = lowest;
    logFormat = format;
    qInstallMessageHandler(logQtMessage);
}

void muteLogTopic(const char* topic)
{
    mutedTopics() << topic;
}

void addSecret(const QString& secret)
{
    const std::scoped_lock lock(secretsMutex);
    if (!secret.isEmpty())
        secrets() << secret;
}

QString withoutSecrets(QString text)
{
    static const QRegularExpression urlPassword(QStringLiteral(R"((://[^/\s:@]*:)[^\s/]*@)"));
    static const QRegularExpression queryValue(
        QStringLiteral(R"(([?&][\w-]*(?:token|key|secret|password|signature)=)[^&\s"]+)"),
        QRegularExpression::CaseInsensitiveOption);
    text.replace(urlPassword, QStringLiteral("\\1***@")).replace(queryValue, QStringLiteral("\\1***"));
    const std::scoped_lock lock(secretsMutex);
    for (const QString& secret : std::as_const(secrets()))
        text.replace(secret, QStringLiteral("***"));
    return text;
}

void log(LogLevel level, const char* topic, const QString& message)
{
    if (level < lowestLevel || mutedTopics().contains(topic))
        return;
    const LogLine line{SystemClock().now(), level, QString::fromLatin1(topic), withoutSecrets(message)};
    const QByteArray bytes = (logFormat == LogFormat::Json ? toJson(line) : readable(line)) + '\n';
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stderr);
}

} // namespace jobwheel

#pragma once

#include "base/Enum.h"
#include "base/Time.h"

#include <QString>

namespace jobwheel {

enum class LogLevel { Debug, Info, Warning, Error };

constexpr auto enumNames(LogLevel /*tag*/)
{
    return std::array{"debug", "info", "warning", "error"};
}

enum class LogFormat { Text, Json };

constexpr auto enumNames(LogFormat /*tag*/)
{
    return std::array{"text", "json"};
}

/// Sends Qt's own messages through the log too.
void configureLog(LogLevel lowest, LogFormat format);

/// Leaves a topic out from now on, for a command that reports the same itself. Call it before any thread logs.
void muteLogTopic(const char* topic);

/// From now on `secret` is masked wherever it would appear.
void addSecret(const QString& secret);

/// Masks added secrets, passwords in URLs, and query values with names such as `token`.
QString withoutSecrets(QString text);

/// One line on stderr, from any thread. `topic` is the part that speaks: "queue", "scheduler".
void log(LogLevel level, const char* topic, const QString& message);

inline void logDebug(const char* topic, const QString& message)
{
    log(LogLevel::Debug, topic, message);
}

inline void logInfo(const char* topic, const QString& message)
{
    log(LogLevel::Info, topic, message);
}

inline void logWarning(const char* topic, const QString& message)
{
    log(LogLevel::Warning, topic, message);
}

inline void logError(const char* topic, const QString& message)
{
    log(LogLevel::Error, topic, message);
}

} // namespace jobwheel

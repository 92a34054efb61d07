#pragma once

#include <QDateTime>
#include <QString>

#include <chrono>
#include <optional>

namespace jobwheel {

using namespace std::chrono_literals;
using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;

constexpr Instant fromEpochMs(qint64 milliseconds)
{
    return Instant(Duration(milliseconds));
}

constexpr qint64 toEpochMs(Instant instant)
{
    return instant.time_since_epoch().count();
}

Instant toInstant(const QDateTime& dateTime);
QDateTime toDateTime(Instant instant);

/// ISO 8601 in UTC, with milliseconds only where there are some.
QString toIso(Instant instant);
std::optional<Instant> fromIso(const QString& text);

/// Reads `500ms`, `15s`, `10m`, `1.5h`, `30d` or `1h30m`. Only zero may go without a unit.
std::optional<Duration> parseDuration(QStringView text);

/// In the largest unit that divides it: `90m`, `6h`.
QString formatDuration(Duration duration);

} // namespace jobwheel

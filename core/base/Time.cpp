#include "base/Time.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace jobwheel {
namespace {

struct DurationUnit {
    QLatin1String name;
    Duration length;
};

constexpr std::array durationUnits{DurationUnit{QLatin1String("d"), 24h}, DurationUnit{QLatin1String("h"), 1h},
                                   DurationUnit{QLatin1String("m"), 1min}, DurationUnit{QLatin1String("s"), 1s},
                                   DurationUnit{QLatin1String("ms"), 1ms}};

constexpr Duration longestDuration = 24h * 365 * 100;

} // namespace

Instant toInstant(const QDateTime& dateTime)
{
    return fromEpochMs(dateTime.toMSecsSinceEpoch());
}

QDateTime toDateTime(Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(toEpochMs(instant), Qt::UTC);
}

QString toIso(Instant instant)
{
    // Written digit by digit: QDateTime::toString would be most of the cost of sending a posting.
    const auto day = std::chrono::floor<std::chrono::days>(instant);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss time(instant - day);
    QString text;
    text.reserve(24);
    const auto put = [&text](qint64 value, int scale, char16_t after) {
        for (; scale > 0; scale /= 10)
            text += QChar(static_cast<char16_t>(u'0' + value / scale % 10));
        text += QChar(after);
    };
    const qint64 milliseconds = time.subseconds().count();
    put(static_cast<int>(date.year()), 1000, u'-');
    put(static_cast<unsigned>(date.month()), 10, u'-');
    put(static_cast<unsigned>(date.day()), 10, u'T');
    put(time.hours().count(), 10, u':');
    put(time.minutes().count(), 10, u':');
    put(time.seconds().count(), 10, milliseconds == 0 ? u'Z' : u'.');
    if (milliseconds != 0)
        put(milliseconds, 100, u'Z');
    return text;
}

std::optional<Instant> fromIso(const QString& text)
{
    QDateTime dateTime = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!dateTime.isValid())
        return std::nullopt;
    if (dateTime.timeSpec() == Qt::LocalTime)
        dateTime.setTimeSpec(Qt::UTC);
    return toInstant(dateTime);
}

std::optional<Duration> parseDuration(QStringView text)
{
    static const QRegularExpression part(QStringLiteral(R"(\G\s*([0-9]+(?:\.[0-9]+)?)\s*(ms|s|m|h|d))"));
    const QString words = text.trimmed().toString().toLower();
    if (words == u"0")
        return 0ms;
    double total = 0;
    qsizetype end = 0;
    for (const auto& match : part.globalMatch(words)) {
        const auto* unit = std::find_if(durationUnits.begin(), durationUnits.end(),
                                        [&](const DurationUnit& each) { return match.capturedView(2) == each.name; });
        total += match.capturedView(1).toDouble() * static_cast<double>(unit->length.count());
        end = match.capturedEnd();
    }
    if (end == 0 || end != words.size() || total > static_cast<double>(longestDuration.count()))
        return std::nullopt;
    return Duration(std::llround(total));
}

QString formatDuration(Duration duration)
{
    for (const DurationUnit& unit : durationUnits) {
        if (duration != 0ms && duration % unit.length == 0ms)
            return QString::number(duration / unit.length) + unit.name;
    }
    return QStringLiteral("0s");
}

} // namespace jobwheel

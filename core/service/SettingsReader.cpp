#include "service/SettingsReader.h"

#include "base/Text.h"

namespace jobwheel {

QString SettingsReader::text(const char* name) const
{
    return m_environment.value(QLatin1String(name)).trimmed();
}

void SettingsReader::refuseValue(const char* name, const QString& rule)
{
    refuse(QStringLiteral("%1 %2, not \"%3\"").arg(QLatin1String(name), rule, shortened(text(name), 60)));
}

void SettingsReader::read(const char* name, QString& target) const
{
    if (!text(name).isEmpty())
        target = text(name);
}

void SettingsReader::read(const char* name, bool& target)
{
    const QString value = text(name).toLower();
    if (QStringList{"true", "1", "yes", "on"}.contains(value))
        target = true;
    else if (QStringList{"false", "0", "no", "off"}.contains(value))
        target = false;
    else if (!value.isEmpty())
        refuseValue(name, "must be true or false (also 1/0, yes/no, on/off)");
}

void SettingsReader::read(const char* name, Duration& target, Duration least)
{
    if (text(name).isEmpty())
        return;
    const std::optional<Duration> value = parseDuration(text(name));
    if (!value)
        refuseValue(name, "must be a duration with a unit, such as 500ms, 15s, 10m, 6h or 30d");
    else if (*value < least)
        refuseValue(name, "must be at least " + formatDuration(least));
    else
        target = *value;
}

void SettingsReader::read(const char* name, QUrl& target)
{
    parse(name, target, [](const QString& value) -> Result<QUrl> {
        if (!isWebUrl(QUrl(value)))
            return fail(ErrorKind::InvalidInput, "must be an http or https address");
        return QUrl(value);
    });
}

std::optional<qint64> SettingsReader::number(const char* name, qint64 least, qint64 most)
{
    bool valid = false;
    const qint64 value = text(name).toLongLong(&valid);
    if (valid && value >= least && value <= most)
        return value;
    if (!text(name).isEmpty())
        refuseValue(name, QStringLiteral("must be a whole number from %1 to %2").arg(least).arg(most));
    return std::nullopt;
}

} // namespace jobwheel

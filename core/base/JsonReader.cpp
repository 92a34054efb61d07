#include "base/JsonReader.h"

#include <QJsonDocument>

#include <cmath>

namespace jobwheel {

void JsonReading::refuse(const QString& problem, const QString& key)
{
    if (error)
        return;
    QStringList names;
    for (const std::string_view name : path)
        names << QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size()));
    if (!key.isEmpty())
        names << key;
    error = names.isEmpty() ? Error{ErrorKind::InvalidInput, QStringLiteral("The JSON ") + problem, {}}
                            : invalidField(names.join(u'.'), problem).value();
}

void readJson(const QJsonValue& value, QString& out, JsonReading& reading)
{
    if (!value.isString() && !value.isNull())
        return reading.refuse(QStringLiteral("must be text"));
    out = value.toString();
    if (out.contains(QChar::Null))
        reading.refuse(QStringLiteral("must not hold a NUL character"));
}

void readJson(const QJsonValue& value, bool& out, JsonReading& reading)
{
    if (!value.isBool())
        return reading.refuse(QStringLiteral("must be true or false"));
    out = value.toBool();
}

void readJson(const QJsonValue& value, int& out, JsonReading& reading)
{
    qint64 wide = 0;
    readJson(value, wide, reading);
    out = static_cast<int>(wide);
    if (out != wide)
        reading.refuse(QStringLiteral("is too large"));
}

void readJson(const QJsonValue& value, qint64& out, JsonReading& reading)
{
    if (!value.isDouble() || value.toDouble() != std::floor(value.toDouble()))
        return reading.refuse(QStringLiteral("must be a whole number"));
    out = value.toInteger();
}

void readJson(const QJsonValue& value, double& out, JsonReading& reading)
{
    if (!value.isDouble())
        return reading.refuse(QStringLiteral("must be a number"));
    out = value.toDouble();
}

void readJson(const QJsonValue& value, Instant& out, JsonReading& reading)
{
    if (const auto instant = fromIso(value.toString()))
        out = *instant;
    else
        reading.refuse(QStringLiteral("must be an ISO 8601 time"));
}

void readJson(const QJsonValue& value, Duration& out, JsonReading& reading)
{
    if (const auto duration = parseDuration(value.toString()))
        out = *duration;
    else
        reading.refuse(QStringLiteral("must be a duration with a unit, such as 15m or 6h"));
}

void readJson(const QJsonValue& value, QDate& out, JsonReading& reading)
{
    out = QDate::fromString(value.toString(), Qt::ISODate);
    if (!out.isValid() && !value.isNull())
        reading.refuse(QStringLiteral("must be a date as YYYY-MM-DD"));
}

void readJson(const QJsonValue& value, QJsonObject& out, JsonReading& reading)
{
    if (!value.isObject() && !value.isNull())
        return reading.refuse(QStringLiteral("must be an object"));
    out = value.toObject();
}

Result<QJsonValue> parseJson(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull())
        return fail(ErrorKind::InvalidInput,
                    QStringLiteral("Not valid JSON: %1 at byte %2").arg(error.errorString()).arg(error.offset));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace jobwheel

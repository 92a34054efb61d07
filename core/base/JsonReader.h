#pragma once

#include "base/JsonFields.h"
#include "base/Result.h"
#include "base/Time.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <optional>

namespace jobwheel {

/// Requests refuse unknown keys, to catch slips; replies and stored data may come from a later release.
enum class UnknownKeys { Ignore, Refuse };

/// Where a value is being read, and the first thing that was wrong.
struct JsonReading {
    UnknownKeys unknownKeys = UnknownKeys::Ignore;
    std::vector<std::string_view> path;
    std::optional<Error> error;

    void refuse(const QString& problem, const QString& key = {});
};

void readJson(const QJsonValue& value, QString& out, JsonReading& reading);
void readJson(const QJsonValue& value, bool& out, JsonReading& reading);
void readJson(const QJsonValue& value, int& out, JsonReading& reading);
void readJson(const QJsonValue& value, qint64& out, JsonReading& reading);
void readJson(const QJsonValue& value, double& out, JsonReading& reading);
void readJson(const QJsonValue& value, Instant& out, JsonReading& reading);
void readJson(const QJsonValue& value, Duration& out, JsonReading& reading);
void readJson(const QJsonValue& value, QDate& out, JsonReading& reading);
void readJson(const QJsonValue& value, QJsonObject& out, JsonReading& reading);

template <typename T>
void readJson(const QJsonValue& value, std::optional<T>& out, JsonReading& reading);
template <typename T>
void readJson(const QJsonValue& value, QList<T>& out, JsonReading& reading);
template <JsonRecord T>
void readJson(const QJsonValue& value, T& out, JsonReading& reading);

template <NamedEnum E>
void readJson(const QJsonValue& value, E& out, JsonReading& reading)
{
    if (const auto known = enumFromName<E>(value.toString()))
        out = *known;
    else
        reading.refuse(QStringLiteral("must be one of ") + namesOf<E>().join(u", "));
}

template <typename T>
void readJson(const QJsonValue& value, std::optional<T>& out, JsonReading& reading)
{
    if (value.isNull())
        out.reset();
    else
        readJson(value, out.emplace(), reading);
}

template <typename T>
void readJson(const QJsonValue& value, QList<T>& out, JsonReading& reading)
{
    if (!value.isArray() && !value.isNull())
        return reading.refuse(QStringLiteral("must be a list"));
    out.clear();
    const QJsonArray array = value.toArray();
    for (const auto& element : array)
        readJson(element, out.emplace_back(), reading);
}

template <JsonRecord T>
void readJson(const QJsonValue& value, T& out, JsonReading& reading)
{
    if (!value.isObject())
        return reading.refuse(QStringLiteral("must be an object"));
    const QJsonObject object = value.toObject();
    forEachField(out, [&](std::string_view name, auto& member) {
        const QJsonValue given = object.value(QLatin1String(name.data(), static_cast<qsizetype>(name.size())));
        if (given.isUndefined())
            return;
        reading.path.push_back(name);
        readJson(given, member, reading);
        reading.path.pop_back();
    });
    if (reading.unknownKeys == UnknownKeys::Ignore)
        return;
    for (const QString& key : object.keys()) {
        if (std::find(T::jsonNames.begin(), T::jsonNames.end(), key.toStdString()) == T::jsonNames.end())
            reading.refuse(QStringLiteral("is not a known field"), key);
    }
}

/// Keys that are absent keep what `base` holds, which makes this a patch too. An error names its field.
template <typename T>
Result<T> fromJson(const QJsonValue& value, UnknownKeys unknownKeys = UnknownKeys::Ignore, T base = {})
{
    JsonReading reading{unknownKeys, {}, {}};
    readJson(value, base, reading);
    if (reading.error)
        return fail(*reading.error);
    return base;
}

/// An object or an array.
Result<QJsonValue> parseJson(const QByteArray& bytes);

template <typename T>
Result<T> fromJsonText(const QByteArray& bytes, UnknownKeys unknownKeys = UnknownKeys::Ignore)
{
    return parseJson(bytes).and_then([&](const QJsonValue& value) { return fromJson<T>(value, unknownKeys); });
}

} // namespace jobwheel

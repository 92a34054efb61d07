#pragma once

// How our types go into statements and come out of rows.

#include "base/Json.h"
#include "store/StoredJson.h"

#include <QVariant>

namespace jobwheel {

/// One bound parameter. An empty string is NULL; a record is its JSON; a list suits `{ids}` or `{texts}`.
struct SqlValue {
    QVariant variant;
    bool isUtf8 = false;

    /// A long text, for insertRows() or `CAST(? AS TEXT)`. Qt's driver would have SQLite recode it a character at a
    /// time.
    static SqlValue utf8(const QByteArray& text)
    {
        SqlValue value(text.isEmpty() ? QVariant() : QVariant(text));
        value.isUtf8 = true;
        return value;
    }

    explicit SqlValue(QVariant raw) : variant(std::move(raw)) {}
    SqlValue(const QString& text) : variant(text.isEmpty() ? QVariant() : QVariant(text)) {}
    SqlValue(bool value) : variant(value ? 1 : 0) {}
    SqlValue(int value) : variant(value) {}
    SqlValue(qint64 value) : variant(value) {}
    SqlValue(double value) : variant(value) {}
    SqlValue(Instant instant) : variant(toEpochMs(instant)) {}
    SqlValue(Duration duration) : variant(static_cast<qint64>(duration.count())) {}
    SqlValue(const char*) = delete;

    template <NamedEnum E>
    SqlValue(E value) : variant(nameOf(value))
    {
    }

    template <typename T>
    SqlValue(const std::optional<T>& value) : variant(value ? SqlValue(*value).variant : QVariant())
    {
    }

    template <typename T>
    SqlValue(const QList<T>& values) : variant(QString::fromUtf8(toJson(values)))
    {
    }

    template <JsonRecord T>
    SqlValue(const T& record) : variant(QString::fromUtf8(toJson(record)))
    {
    }
};

using SqlValues = std::vector<SqlValue>;

template <typename T>
T fromSql(const QVariant& value)
{
    if constexpr (requires(T optional) { optional.has_value(); })
        return value.isNull() ? T() : T(fromSql<typename T::value_type>(value));
    else if constexpr (std::is_same_v<T, QString>)
        return value.toString();
    else if constexpr (std::is_same_v<T, QByteArray>)
        return value.toByteArray();
    else if constexpr (std::is_same_v<T, double>)
        return value.toDouble();
    else if constexpr (std::is_same_v<T, Instant>)
        return fromEpochMs(value.toLongLong());
    else if constexpr (NamedEnum<T>)
        return enumFromName<T>(value.toString()).value_or(T{});
    else if constexpr (JsonRecord<T>)
        return value.isNull() ? T{} : fromStoredJson<T>(value.toByteArray()).value_or(T{});
    else if constexpr (std::is_same_v<T, QJsonObject> || std::is_same_v<T, QStringList>)
        return value.isNull() ? T{} : fromJsonText<T>(value.toByteArray()).value_or(T{});
    else
        return static_cast<T>(value.toLongLong());
}

} // namespace jobwheel

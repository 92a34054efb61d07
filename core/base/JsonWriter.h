#pragma once

#include "base/Enum.h"
#include "base/JsonFields.h"
#include "base/Time.h"

#include <QByteArray>
#include <QJsonObject>
#include <QList>

#include <optional>

namespace jobwheel {

/// An empty string is written as null: nothing that we write is known to be empty.
void writeJson(QByteArray& out, const QString& text);
void writeJsonUtf8(QByteArray& out, QByteArrayView utf8);
void writeJson(QByteArray& out, bool value);
void writeJson(QByteArray& out, int value);
void writeJson(QByteArray& out, qint64 value);
void writeJson(QByteArray& out, double value);
void writeJson(QByteArray& out, Instant instant);
void writeJson(QByteArray& out, Duration duration);
void writeJson(QByteArray& out, QDate date);
void writeJson(QByteArray& out, const QJsonObject& object);

template <typename T>
void writeJson(QByteArray& out, const std::optional<T>& value);
template <typename T>
void writeJson(QByteArray& out, const QList<T>& values);
template <JsonRecord T>
void writeJson(QByteArray& out, const T& record);

template <NamedEnum E>
void writeJson(QByteArray& out, E value)
{
    writeJson(out, nameOf(value));
}

template <typename T>
void writeJson(QByteArray& out, const std::optional<T>& value)
{
    if (value)
        writeJson(out, *value);
    else
        out += "null";
}

template <typename T>
void writeJson(QByteArray& out, const QList<T>& values)
{
    out += '[';
    for (const T& value : values) {
        if (&value != values.constData())
            out += ',';
        writeJson(out, value);
    }
    out += ']';
}

template <JsonRecord T>
void writeJson(QByteArray& out, const T& record)
{
    char before = '{';
    forEachField(record, [&](std::string_view name, const auto& member) {
        out.append(before).append('"').append(name.data(), static_cast<qsizetype>(name.size())).append("\":");
        writeJson(out, member);
        before = ',';
    });
    out += '}';
}

/// Compact UTF-8, with keys in the order of the fields.
template <typename T>
QByteArray toJson(const T& value)
{
    QByteArray out;
    writeJson(out, value);
    return out;
}

} // namespace jobwheel

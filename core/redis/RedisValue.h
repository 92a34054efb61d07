#pragma once

// How our types go into commands and come out of replies.

#include "base/Time.h"

#include <QByteArray>

#include <vector>

namespace jobwheel {

/// One word of a command. Times and durations are milliseconds.
struct RedisArg {
    QByteArray bytes;

    RedisArg(const char* text) : bytes(text) {}
    RedisArg(QByteArray data) : bytes(std::move(data)) {}
    RedisArg(const QString& text) : bytes(text.toUtf8()) {}
    RedisArg(int number) : bytes(QByteArray::number(number)) {}
    RedisArg(qint64 number) : bytes(QByteArray::number(number)) {}
    RedisArg(Duration duration) : RedisArg(static_cast<qint64>(duration.count())) {}
    RedisArg(Instant instant) : RedisArg(toEpochMs(instant)) {}
};

using RedisArgs = std::vector<RedisArg>;

/// A reply that is not an error.
struct RedisValue {
    enum class Kind { Nil, Integer, Text, List };

    Kind kind = Kind::Nil;
    qint64 integer = 0;
    QByteArray bytes;
    std::vector<RedisValue> items;

    [[nodiscard]] bool isNil() const { return kind == Kind::Nil; }
    /// Redis gives many numbers as text. Nil is 0.
    [[nodiscard]] qint64 toInteger() const { return kind == Kind::Text ? bytes.toLongLong() : integer; }
    [[nodiscard]] QString toString() const { return QString::fromUtf8(bytes); }

    /// Nil beyond the end of the list.
    [[nodiscard]] const RedisValue& at(std::size_t index) const
    {
        static const RedisValue nil;
        return index < items.size() ? items[index] : nil;
    }
};

} // namespace jobwheel

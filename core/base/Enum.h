#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

namespace jobwheel {

/// An enum with `constexpr auto enumNames(E)` beside it: its outside names, in the order of its values.
template <typename E>
concept NamedEnum = requires(E value)
{
    enumNames(value);
};

template <NamedEnum E>
QString nameOf(E value)
{
    return QString::fromLatin1(enumNames(value).at(static_cast<std::size_t>(value)));
}

template <NamedEnum E>
std::optional<E> enumFromName(QStringView name)
{
    constexpr auto names = enumNames(E{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == QLatin1String(names[index]))
            return static_cast<E>(index);
    }
    return std::nullopt;
}

template <NamedEnum E>
QStringList namesOf()
{
    QStringList names;
    for (const char* name : enumNames(E{}))
        names << QString::fromLatin1(name);
    return names;
}

} // namespace jobwheel

#pragma once

#include "base/Enum.h"
#include "base/Time.h"

#include <QByteArray>

namespace jobwheel {

enum class WordingKind { Salary, Location, Date, Title };

constexpr auto enumNames(WordingKind /*tag*/)
{
    return std::array{"salary", "location", "date", "title"};
}

/// One line of `jobwheel normalize`: a JSON object with the posting's fields for that kind of text.
QByteArray normalizeWording(WordingKind kind, const QString& text, const QString& country, Instant now);

} // namespace jobwheel

#pragma once

#include <QStringList>

#include <functional>
#include <string_view>

namespace jobwheel {

/// The lines of HTML or plain text without tags, scripts and styles, in one quick pass. For comparing and sifting:
/// entities stay as they are.
QStringList roughLines(QStringView html);

/// Only those of them in which some text between two tags is `wanted`.
QStringList roughLines(const QByteArray& utf8, const std::function<bool(std::string_view)>& wanted);

} // namespace jobwheel

#pragma once

#include <QByteArrayView>
#include <QString>

namespace jobwheel {

/// A quick 64-bit hash that is the same on every machine and in every release, so it may be stored. Not for secrets.
using Hash = qint64;

Hash hashBytes(QByteArrayView bytes, Hash seed = 0);
Hash hashText(QStringView text, Hash seed = 0);
QString toHex(Hash hash);

/// Twelve random hexadecimal digits.
QString randomId();

} // namespace jobwheel

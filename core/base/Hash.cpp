#include "base/Hash.h"

#include <QRandomGenerator>

#include <xxhash.h>

namespace jobwheel {

Hash hashBytes(QByteArrayView bytes, Hash seed)
{
    return static_cast<Hash>(
        XXH3_64bits_withSeed(bytes.data(), static_cast<std::size_t>(bytes.size()), static_cast<quint64>(seed)));
}

Hash hashText(QStringView text, Hash seed)
{
    return hashBytes(QByteArrayView(reinterpret_cast<const char*>(text.utf16()), text.size() * 2), seed);
}

QString toHex(Hash hash)
{
    return QString::number(static_cast<quint64>(hash), 16).rightJustified(16, u'0');
}

QString randomId()
{
    return toHex(static_cast<Hash>(QRandomGenerator::system()->generate64())).left(12);
}

} // namespace jobwheel

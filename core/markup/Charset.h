#pragma once

#include <QByteArray>
#include <QString>

namespace jobwheel {

/// Text in whatever encoding it came. In order: a byte order mark, UTF-16 by its zero bytes, valid UTF-8 (whatever is
/// declared), the charset that `contentType` or the markup declares, and Windows-1252, which also stands for Latin-1.
QString decodeText(const QByteArray& body, const QByteArray& contentType = {});

/// The same as UTF-8. Makes no copy of what is UTF-8 already.
QByteArray decodeToUtf8(const QByteArray& body, const QByteArray& contentType = {});

/// Whether ASCII characters stand for themselves, so that the bytes can be searched without decoding them.
bool isAsciiCompatible(QByteArrayView body);

/// A piece of an ASCII-compatible `body` as UTF-8.
QByteArray decodePieceToUtf8(const QByteArray& piece, const QByteArray& body, const QByteArray& contentType);

} // namespace jobwheel

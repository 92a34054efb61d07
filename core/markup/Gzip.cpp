#include "markup/Gzip.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace jobwheel {

Result<QByteArray> gunzipped(const QByteArray& bytes)
{
    constexpr char magic[] = "\x1f\x8b";
    if (!bytes.startsWith(magic))
        return bytes;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK)
        return fail(ErrorKind::Internal, "zlib could not start");
    const auto cleanup = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());

    QByteArray out;
    QByteArray buffer(1 << 16, Qt::Uninitialized);
    while (true) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = static_cast<uInt>(buffer.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return fail(ErrorKind::LayoutChanged, "The gzip file is damaged or cut short");
        const qsizetype produced = buffer.size() - stream.avail_out;
        if (out.size() + produced > largestUnpackedSize)
            return fail(ErrorKind::TooLarge, "The gzip file unpacks to more than 64 MB");
        out.append(buffer.constData(), produced);
        if (status != Z_STREAM_END)
            continue;
        // A gzip file may be several joined together.
        if (!QByteArrayView(bytes).last(stream.avail_in).startsWith(magic))
            return out;
        inflateReset(&stream);
    }
}

} // namespace jobwheel

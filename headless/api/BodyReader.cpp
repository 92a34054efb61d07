#include "api/BodyReader.h"

#include <charconv>

namespace jobwheel {

BodyReader::BodyReader(const RequestHead& head, const HttpLimits& limits)
    : m_limits(limits), m_chunked(head.chunked), m_awaiting(head.chunked ? Awaiting::ChunkSize : Awaiting::Data),
      m_dataLeft(head.contentLength)
{
}

Checked<bool> BodyReader::consume(QByteArray& input)
{
    while (m_awaiting != Awaiting::Nothing) {
        if (m_awaiting == Awaiting::Data) {
            const qsizetype length = std::min(m_dataLeft, input.size());
            m_body.append(input.constData(), length);
            input.remove(0, length);
            m_dataLeft -= length;
            if (m_dataLeft > 0)
                return false;
            m_awaiting = m_chunked ? Awaiting::ChunkEnd : Awaiting::Nothing;
            continue;
        }
        const qsizetype end = input.indexOf("\r\n");
        if ((end < 0 ? input.size() : end) > m_limits.requestLine)
            return refuseMalformed("A line between the body's chunks is too long");
        if (end < 0)
            return false;
        if (const auto read = readChunkLine(input.first(end)); !read)
            return tl::unexpected(read.error());
        input.remove(0, end + 2);
    }
    return true;
}

Checked<void> BodyReader::readChunkLine(const QByteArray& line)
{
    if (line.contains('\n') || line.contains('\r'))
        return refuseMalformed("The lines between the body's chunks must end in CR LF");
    if (m_awaiting == Awaiting::Trailer) {
        if (line.isEmpty())
            m_awaiting = Awaiting::Nothing;
        else if (++m_trailers > m_limits.headerCount)
            return refuseRequest(431, "too_large", "The body has too many trailers");
        return {};
    }
    if (m_awaiting == Awaiting::ChunkEnd) {
        if (!line.isEmpty())
            return refuseMalformed("A chunk of the body is longer than its stated size");
        m_awaiting = Awaiting::ChunkSize;
        return {};
    }
    quint64 length = 0;
    const auto [rest, problem] = std::from_chars(line.cbegin(), line.cend(), length, 16);
    if (problem == std::errc::invalid_argument || (rest != line.cend() && *rest != ';' && *rest != ' '))
        return refuseMalformed("A chunk of the body does not start with its size in hexadecimal");
    if (problem != std::errc() || length > static_cast<quint64>(m_limits.body - m_body.size()))
        return refuseLargeBody(m_limits);
    m_dataLeft = static_cast<qsizetype>(length);
    m_awaiting = length > 0 ? Awaiting::Data : Awaiting::Trailer;
    return {};
}

} // namespace jobwheel

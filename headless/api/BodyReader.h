#pragma once

#include "api/RequestHead.h"

namespace jobwheel {

/// Collects one request's body, of a stated length or in chunks, and refuses it before it passes the limit.
class BodyReader
{
public:
    BodyReader(const RequestHead& head, const HttpLimits& limits);

    /// Removes what belongs to the body from the front of `input`. Answers whether the body is whole.
    Checked<bool> consume(QByteArray& input);

    [[nodiscard]] qsizetype size() const { return m_body.size(); }
    QByteArray take() { return std::move(m_body); }

private:
    enum class Awaiting { ChunkSize, Data, ChunkEnd, Trailer, Nothing };

    Checked<void> readChunkLine(const QByteArray& line);

    HttpLimits m_limits;
    bool m_chunked;
    Awaiting m_awaiting;
    qsizetype m_dataLeft;
    qsizetype m_trailers = 0;
    QByteArray m_body;
};

} // namespace jobwheel

#include "base/JsonWriter.h"

#include "base/Text.h"

#include <QJsonDocument>

#include <charconv>
#include <cmath>

namespace jobwheel {
namespace {

constexpr auto needsEscape = [](char byte) { return static_cast<uchar>(byte) < 0x20 || byte == '"' || byte == '\\'; };

/// In strides, since descriptions are most of what we write.
const char* nextEscape(const char* at, const char* end)
{
    constexpr qsizetype stride = 32;
    while (end - at >= stride && !anyUnit(at, stride, needsEscape))
        at += stride;
    return std::find_if(at, end, needsEscape);
}

void appendEscape(QByteArray& out, char byte)
{
    if (byte == '\n')
        out += "\\n";
    else if (byte == '"' || byte == '\\')
        out.append('\\').append(byte);
    else
        out.append("\\u00").append(QByteArray(1, byte).toHex());
}

template <typename... Number>
void appendNumber(QByteArray& out, Number... number)
{
    std::array<char, 400> digits; // The longest double in fixed notation.
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number...).ptr;
    out.append(digits.data(), end - digits.data());
}

} // namespace

void writeJson(QByteArray& out, const QString& text)
{
    writeJsonUtf8(out, text.toUtf8());
}

void writeJsonUtf8(QByteArray& out, QByteArrayView utf8)
{
    if (utf8.isEmpty()) {
        out += "null";
        return;
    }
    out += '"';
    for (const char* at = utf8.begin(); at != utf8.end();) {
        const char* stop = nextEscape(at, utf8.end());
        out.append(at, stop - at);
        if (stop == utf8.end())
            break;
        appendEscape(out, *stop);
        at = stop + 1;
    }
    out += '"';
}

void writeJson(QByteArray& out, bool value)
{
    out += value ? "true" : "false";
}

void writeJson(QByteArray& out, int value)
{
    appendNumber(out, value);
}

void writeJson(QByteArray& out, qint64 value)
{
    appendNumber(out, value);
}

void writeJson(QByteArray& out, double value)
{
    if (std::isfinite(value))
        appendNumber(out, value, std::chars_format::fixed);
    else
        out += "null";
}

void writeJson(QByteArray& out, Instant instant)
{
    writeJson(out, toIso(instant));
}

void writeJson(QByteArray& out, Duration duration)
{
    writeJson(out, formatDuration(duration));
}

void writeJson(QByteArray& out, QDate date)
{
    writeJson(out, date.toString(Qt::ISODate));
}

void writeJson(QByteArray& out, const QJsonObject& object)
{
    out += QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace jobwheel

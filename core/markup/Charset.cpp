#include "markup/Charset.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cerrno>
#include <iconv.h>
#include <optional>
#include <simdjson.h>

namespace jobwheel {
namespace {

constexpr qsizetype declarationWindow = 4096;

bool isValidUtf8(QByteArrayView bytes)
{
    return bytes.isEmpty() || simdjson::validate_utf8(bytes.data(), static_cast<std::size_t>(bytes.size()));
}

/// UTF-16 or UTF-32, by a byte order mark or by where the zero bytes fall.
std::optional<QStringConverter::Encoding> wideEncoding(QByteArrayView body)
{
    if (const auto marked = QStringConverter::encodingForData(body))
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    const qsizetype units = std::min<qsizetype>(body.size(), 256) / 2;
    int zeroFirst = 0;
    int zeroSecond = 0;
    for (qsizetype unit = 0; unit < units; ++unit) {
        zeroFirst += body[2 * unit] == 0 ? 1 : 0;
        zeroSecond += body[2 * unit + 1] == 0 ? 1 : 0;
    }
    if (std::max(zeroFirst, zeroSecond) * 5 <= units || std::min(zeroFirst, zeroSecond) * 4 > units)
        return std::nullopt;
    return zeroSecond > zeroFirst ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QByteArray declaredCharset(const QByteArray& body, const QByteArray& contentType)
{
    static const QRegularExpression inHeader(R"(charset\s*=\s*["']?([\w.:-]+))",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression inMarkup(
        R"(<(?:meta\b[^<>]*?charset|\?xml\b[^<>]*?encoding)\s*=\s*["']?([\w.:-]+))",
        QRegularExpression::CaseInsensitiveOption);
    QString name = inHeader.match(QString::fromLatin1(contentType)).captured(1);
    if (name.isEmpty())
        name = inMarkup.match(QString::fromLatin1(body.left(declarationWindow))).captured(1);
    return name.toLatin1().toLower();
}

/// The name for iconv, widened as browsers do. Empty for UTF-8, Windows-1252 and the labels that mean it.
QByteArray legacyCharset(const QByteArray& label)
{
    static const QHash<QByteArray, QByteArray> widened{{"iso-8859-1", ""},     {"iso8859-1", ""},
                                                       {"latin1", ""},         {"latin-1", ""},
                                                       {"us-ascii", ""},       {"ascii", ""},
                                                       {"windows-1252", ""},   {"cp1252", ""},
                                                       {"gb2312", "GB18030"},  {"gbk", "GB18030"},
                                                       {"shift_jis", "CP932"}, {"shift-jis", "CP932"},
                                                       {"x-sjis", "CP932"},    {"sjis", "CP932"},
                                                       {"euc-kr", "CP949"},    {"ks_c_5601-1987", "CP949"},
                                                       {"big5", "BIG5-HKSCS"}, {"iso-8859-9", "CP1254"},
                                                       {"tis-620", "CP874"}};
    return label.startsWith("utf") ? QByteArray() : widened.value(label, label);
}

std::optional<QByteArray> convertedFrom(const QByteArray& charset, QByteArray bytes)
{
    iconv_t converter = iconv_open("UTF-8", charset.constData());
    if (reinterpret_cast<qintptr>(converter) == -1)
        return std::nullopt;
    QByteArray out;
    char* in = bytes.data();
    auto inLeft = static_cast<std::size_t>(bytes.size());
    while (inLeft > 0) {
        std::array<char, 8192> buffer{};
        char* end = buffer.data();
        std::size_t room = buffer.size();
        const bool bad = iconv(converter, &in, &inLeft, &end, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
        out.append(buffer.data(), end - buffer.data());
        if (bad && inLeft > 0) {
            out += "\xEF\xBF\xBD";
            ++in;
            --inLeft;
        }
    }
    iconv_close(converter);
    return out;
}

QChar fromWindows1252(uchar byte)
{
    static constexpr std::u16string_view high = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    return byte >= 0x80 && byte < 0xA0 ? QChar(high[byte - 0x80]) : QChar(static_cast<char16_t>(byte));
}

/// The length of the well-formed multi-byte character at the start of `bytes`, or 0.
qsizetype utf8SequenceLength(QByteArrayView bytes)
{
    const auto lead = static_cast<uchar>(bytes.front());
    const qsizetype length = lead >= 0xF0 ? 4 : (lead >= 0xE0 ? 3 : 2);
    return lead >= 0xC2 && length <= bytes.size() && isValidUtf8(bytes.first(length)) ? length : 0;
}

/// Windows-1252, unless the text is mostly UTF-8 with some pasted bytes: then only those are read as Windows-1252.
QByteArray fromWestern(QByteArrayView bytes)
{
    QString plain;
    QString mixed;
    qsizetype sequences = 0;
    qsizetype strays = 0;
    for (const char byte : bytes)
        plain += fromWindows1252(static_cast<uchar>(byte));
    for (qsizetype at = 0; at < bytes.size();) {
        if (const qsizetype length = utf8SequenceLength(bytes.sliced(at))) {
            mixed += QString::fromUtf8(bytes.sliced(at, length));
            at += length;
            ++sequences;
        } else {
            strays += static_cast<uchar>(bytes[at]) >= 0x80 ? 1 : 0;
            mixed += plain.at(at++);
        }
    }
    return (sequences >= strays ? mixed : plain).toUtf8();
}

} // namespace

bool isAsciiCompatible(QByteArrayView body)
{
    return !wideEncoding(body);
}

QByteArray decodePieceToUtf8(const QByteArray& piece, const QByteArray& body, const QByteArray& contentType)
{
    // ISO-2022-JP is seven-bit, so only its escapes tell it from UTF-8.
    const bool valid = isValidUtf8(piece);
    if (valid && !piece.contains('\x1b'))
        return piece;
    const QByteArray charset = legacyCharset(declaredCharset(body, contentType));
    if (valid && !charset.startsWith("iso-2022"))
        return piece;
    const auto converted = charset.isEmpty() ? std::nullopt : convertedFrom(charset, piece);
    return converted && isValidUtf8(*converted) ? *converted : fromWestern(piece);
}

QByteArray decodeToUtf8(const QByteArray& body, const QByteArray& contentType)
{
    if (const auto encoding = wideEncoding(body))
        return QString(QStringDecoder(*encoding).decode(body)).toUtf8();
    if (body.startsWith("\xEF\xBB\xBF"))
        return decodePieceToUtf8(body.mid(3), {}, {});
    return decodePieceToUtf8(body, body, contentType);
}

QString decodeText(const QByteArray& body, const QByteArray& contentType)
{
    return QString::fromUtf8(decodeToUtf8(body, contentType));
}

} // namespace jobwheel

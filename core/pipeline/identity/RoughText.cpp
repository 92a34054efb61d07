#include "pipeline/identity/RoughText.h"

#include <array>
#include <cstring>

namespace jobwheel {
namespace {

/// Letters and digits in lower case, and zero for any other byte.
constexpr auto tagLetters = [] {
    std::array<uchar, 256> letters{};
    for (std::size_t byte = 0; byte < 0x80; ++byte)
        letters.at(byte) =
            ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte >= '0' && byte <= '9') ? byte | 0x20 : 0;
    return letters;
}();

/// The last eight letters and digits of the name at `name`, as one number. Something else must follow it.
constexpr quint64 tagCode(const char* name)
{
    quint64 code = 0;
    for (; tagLetters[static_cast<uchar>(*name)] != 0; ++name)
        code = code << 8U | tagLetters[static_cast<uchar>(*name)];
    return code;
}

bool staysWithinALine(quint64 tag)
{
    switch (tag) {
    case tagCode("a"):
    case tagCode("b"):
    case tagCode("dd"):
    case tagCode("em"):
    case tagCode("font"):
    case tagCode("i"):
    case tagCode("small"):
    case tagCode("span"):
    case tagCode("strong"):
    case tagCode("td"):
    case tagCode("time"):
    case tagCode("u"): return true;
    default: return false;
    }
}

QString lineOfPieces(const std::vector<std::string_view>& pieces)
{
    QByteArray line;
    for (const std::string_view piece : pieces)
        line.append(piece).append(' ');
    return QString::fromUtf8(line).replace(u"&nbsp;"_qs, u" "_qs).simplified();
}

/// The first such byte, or `end`.
const char* nextByte(char byte, const char* at, const char* end)
{
    const void* found = std::memchr(at, byte, static_cast<std::size_t>(end - at));
    return found != nullptr ? static_cast<const char*>(found) : end;
}

const char* closingTagOf(quint64 tag, const char* at, const char* end)
{
    at = nextByte('<', at, end);
    while (at != end && !(at[1] == '/' && tagCode(at + 2) == tag))
        at = nextByte('<', at + 1, end);
    return at;
}

} // namespace

QStringList roughLines(const QByteArray& utf8, const std::function<bool(std::string_view)>& wanted)
{
    QStringList lines;
    std::vector<std::string_view> pieces;
    bool keep = false;
    const auto add = [&](std::string_view text) {
        keep = keep || wanted(text);
        pieces.push_back(text);
    };
    const auto endLine = [&] {
        if (std::exchange(keep, false)) {
            if (QString line = lineOfPieces(pieces); !line.isEmpty())
                lines << std::move(line);
        }
        pieces.clear();
    };
    // The byte array ends in a zero, so looking one past its end is safe.
    const char* const end = utf8.constData() + utf8.size();
    const char* text = utf8.constData();
    for (const char* at = text; at != end;) {
        // Tags mostly follow each other at once.
        at += *at == '\n' ? 1 : 0;
        const char* const open = *at == '<' ? at : nextByte('<', at, end);
        const char* const close = nextByte('>', open, end);
        if (close == end)
            break;
        const bool ends = open[1] == '/';
        const quint64 tag = tagCode(open + (ends ? 2 : 1));
        at = close + 1;
        if (tag == 0 && open[1] != '!')
            continue;
        if (open - text > (*text == '\n' ? 1 : 0))
            add({text, open});
        if (!ends && (tag == tagCode("script") || tag == tagCode("style")))
            at = closingTagOf(tag, at, end);
        else if (!pieces.empty() && !staysWithinALine(tag) && !(ends && tag == tagCode("dt")))
            endLine();
        text = at;
    }
    add({text, end});
    endLine();
    return lines;
}

QStringList roughLines(QStringView html)
{
    return roughLines(html.toUtf8(), [](std::string_view /*text*/) { return true; });
}

} // namespace jobwheel

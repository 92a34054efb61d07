#include "markup/PageScan.h"

#include "markup/Charset.h"

#include <QRegularExpression>

#include <array>
#include <string_view>

namespace jobwheel {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

/// `word` is in lower case.
bool hasWordAt(std::string_view text, std::size_t at, std::string_view word)
{
    if (text.size() - at < word.size())
        return false;
    for (const char letter : word) {
        if ((text[at++] | 0x20) != letter)
            return false;
    }
    return true;
}

bool holdsWord(std::string_view text, std::string_view word)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (hasWordAt(text, at, word))
            return true;
    }
    return false;
}

class PageScanner
{
public:
    PageScanner(const QByteArray& body, const QByteArray& contentType)
        : m_body(body), m_contentType(contentType), m_text(body.constData(), static_cast<std::size_t>(body.size()))
    {
    }

    PageScan scan()
    {
        for (std::size_t at = m_text.find('<'); at != notFound; at = m_text.find('<', at)) {
            if (mayMatter(m_body.constData() + ++at))
                at = readTag(at);
        }
        if (m_scan.canonical.isEmpty())
            m_scan.canonical = m_sharedAddress;
        return m_scan;
    }

private:
    /// By its first two bytes, which rule out nearly every tag.
    static bool mayMatter(const char* name)
    {
        static constexpr auto pairs = [] {
            std::array<bool, 32 * 32> known{};
            for (const char* start : {"sc", "li", "me", "ti", "!-", "ht", "bo", "/h", "/b"})
                known.at((start[0] & 31U) * 32 + (start[1] & 31U)) = true;
            return known;
        }();
        return name[0] != '\0' && pairs[(name[0] & 31U) * 32 + (name[1] & 31U)];
    }

    /// Returns where to go on from.
    std::size_t readTag(std::size_t name)
    {
        // The byte array ends in a zero, so looking one past its end is safe.
        switch (m_body.constData()[name] | 0x20) {
        case 's': return isTag(name, "script") ? readScript(name) : name;
        case 'l': return isTag(name, "link") ? readAddress(name, "canonical", m_scan.canonical) : name;
        case 'm': return isTag(name, "meta") ? readAddress(name, "og:url", m_sharedAddress) : name;
        case 't': return m_scan.title.isEmpty() && isTag(name, "title") ? readTitle(name) : name;
        case '!': return hasWordAt(m_text, name, "!--") ? m_text.find("-->", name + 1) : name;
        case 'h':
        case 'b': m_scan.cutShort = m_scan.cutShort || isPageTag(name); return name;
        case '/': m_scan.cutShort = m_scan.cutShort && !isPageTag(name + 1); return name;
        default: return name;
        }
    }

    [[nodiscard]] bool isTag(std::size_t at, std::string_view name) const
    {
        if (!hasWordAt(m_text, at, name))
            return false;
        const auto next = static_cast<uchar>(m_body.constData()[at + name.size()]);
        return next <= ' ' || next == '>' || next == '/';
    }

    [[nodiscard]] bool isPageTag(std::size_t at) const { return isTag(at, "html") || isTag(at, "body"); }

    [[nodiscard]] QByteArray utf8Between(std::size_t start, std::size_t end) const
    {
        const std::string_view piece = m_text.substr(start, end - start);
        return decodePieceToUtf8(QByteArray(piece.data(), static_cast<qsizetype>(piece.size())), m_body, m_contentType);
    }

    std::size_t readScript(std::size_t name)
    {
        const std::size_t opened = m_text.find('>', name);
        std::size_t end = m_text.find('<', opened);
        while (end != notFound && !isTag(end + 1, "/script"))
            end = m_text.find('<', end + 1);
        if (end == notFound) {
            m_scan.cutShort = true;
            return notFound;
        }
        // The plus sign of "ld+json" is often written as an entity.
        const std::string_view tag = m_text.substr(name, opened - name);
        if (holdsWord(tag, "ld+json") || (holdsWord(tag, "ld&") && holdsWord(tag, ";json")))
            m_scan.jsonLd << utf8Between(opened + 1, end);
        return end + 1;
    }

    std::size_t readAddress(std::size_t name, std::string_view sign, QString& address)
    {
        static const QRegularExpression value(R"re(\s(?:href|content)\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))re",
                                              QRegularExpression::CaseInsensitiveOption);
        const std::size_t end = m_text.find('>', name);
        if (address.isEmpty() && m_text.substr(name, end - name).find(sign) != notFound)
            address = value.match(QString::fromUtf8(utf8Between(name, end))).captured(1);
        return end;
    }

    std::size_t readTitle(std::size_t name)
    {
        const std::size_t opened = m_text.find('>', name);
        const std::size_t end = m_text.find('<', opened);
        if (end != notFound)
            m_scan.title = QString::fromUtf8(utf8Between(opened + 1, end));
        return end;
    }

    const QByteArray& m_body;
    const QByteArray& m_contentType;
    std::string_view m_text;
    PageScan m_scan;
    QString m_sharedAddress;
};

} // namespace

bool mentionsJobPosting(const QByteArray& body)
{
    // Much faster than QByteArray's own search.
    return std::string_view(body.begin(), body.end()).find("JobPosting") != notFound;
}

PageScan scanPage(const QByteArray& body, const QByteArray& contentType)
{
    return PageScanner(isAsciiCompatible(body) ? body : decodeToUtf8(body), contentType).scan();
}

} // namespace jobwheel

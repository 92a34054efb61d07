#include "markup/ShortPage.h"

#include <array>

namespace jobwheel {
namespace {

/// A run's mark is the character U+F0000 plus its number, which is for private use.
constexpr char markLead = '\xF3';
constexpr std::size_t mostLiftedRuns = 0xFFFE;
constexpr std::size_t shortestLiftedRun = 3;

template <typename Test>
constexpr std::array<bool, 256> bytesWhere(Test test)
{
    std::array<bool, 256> bytes{};
    for (int byte = 0; byte < 256; ++byte)
        bytes.at(static_cast<std::size_t>(byte)) = test(byte);
    return bytes;
}

constexpr bool isPlainSpace(int byte)
{
    return byte == ' ' || byte == '\n' || byte == '\t';
}

/// Not the start of an entity, nor of a character that a parser may replace.
constexpr bool isLiteral(int byte)
{
    return (byte >= ' ' || isPlainSpace(byte)) && byte != '&' && byte != 0x7F && byte != 0xC2 && byte < 0xEF;
}

constexpr bool isLowerOrDigit(int byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
}

constexpr auto spaceBytes = bytesWhere(isPlainSpace);
constexpr auto literalBytes = bytesWhere(isLiteral);
constexpr auto runBytes = bytesWhere([](int byte) { return isLiteral(byte) && byte != '<' && byte != '>'; });
/// The rest of a character, and leading white space, which counts in a table or a head.
constexpr auto bytesBeforeRun = bytesWhere([](int byte) { return isPlainSpace(byte) || (byte & 0xC0) == 0x80; });
constexpr auto nameBytes = bytesWhere([](int byte) { return isLowerOrDigit(byte) || byte == '-' || byte == '_'; });
constexpr auto unquotedBytes = bytesWhere([](int byte) { return byte != '>' && !isPlainSpace(byte); });
/// What may belong to the bracket or ampersand before it.
constexpr auto markupBytes = bytesWhere([](int byte) {
    return isLowerOrDigit(byte) || (byte >= 'A' && byte <= 'Z') ||
           std::string_view("#;/!?[-").find(static_cast<char>(byte)) != std::string_view::npos;
});

/// Removes those bytes from the start of `text`, and returns them.
std::string_view takeBytes(std::string_view& text, const std::array<bool, 256>& bytes)
{
    const char* end = std::find_if_not(text.begin(), text.end(), [&](uchar byte) { return bytes[byte]; });
    const std::string_view taken(text.begin(), end);
    text.remove_prefix(taken.size());
    return taken;
}

/// The tree's shape depends on the attributes of these, or the parser moves them.
bool keepsItsAttributes(std::string_view name)
{
    static constexpr std::array<std::string_view, 18> names{
        "annotation-xml", "b",       "big",  "body", "code",  "em",     "font",   "html", "i",
        "input",          "isindex", "nobr", "s",    "small", "strike", "strong", "tt",   "u"};
    return std::ranges::find(names, name) != names.end();
}

} // namespace

ShortPage::ShortPage(const QByteArray& page, const std::vector<std::string_view>& tags) : m_roomForCopies(page.size())
{
    if (page.contains(markLead)) {
        m_bytes = page.toStdString();
        return;
    }
    m_bytes.reserve(static_cast<std::size_t>(page.size()) / 2);
    m_tags.reserve(tags.size() / 2);
    const char* at = page.begin();
    for (const std::string_view tag : tags) {
        if (at != tag.begin())
            addText({at, tag.begin()});
        if (tag.starts_with("</") || !liftAttributes(tag))
            m_bytes.append(tag);
        at = tag.end();
    }
    addText({at, page.end()});
    m_missing = m_runs.size() + m_tags.size();
}

void ShortPage::addText(std::string_view text)
{
    const char* copied = text.begin();
    while (text.size() >= shortestLiftedRun && m_runs.size() < mostLiftedRuns) {
        takeBytes(text, bytesBeforeRun);
        std::string_view run = takeBytes(text, runBytes);
        // These may begin the end of a comment or of CDATA.
        while (run.ends_with('-') || run.ends_with('!') || run.ends_with(']'))
            run.remove_suffix(1);
        if (run.size() >= shortestLiftedRun) {
            const auto tail = [&](unsigned shift) {
                return static_cast<char>(0x80U | (m_runs.size() >> shift & 0x3FU));
            };
            const std::array mark{markLead, static_cast<char>(tail(12) | 0x30), tail(6), tail(0)};
            m_bytes.append(copied, run.begin()).append(mark.data(), mark.size());
            m_runs.push_back(run);
            copied = run.end();
        }
        const bool opensMarkup = text.starts_with('<') || text.starts_with('&');
        text.remove_prefix(text.empty() ? 0 : 1);
        if (opensMarkup) {
            takeBytes(text, markupBytes);
            // The character after a name tells how it is read.
            text.remove_prefix(!text.empty() && runBytes[static_cast<uchar>(text.front())] ? 1 : 0);
        }
    }
    m_bytes.append(copied, text.end());
}

/// Only from a start tag that is written in the plainest way.
bool ShortPage::liftAttributes(std::string_view tag)
{
    std::string_view rest = tag.substr(1);
    const std::string_view name = takeBytes(rest, nameBytes);
    if (std::string_view odd = rest;
        name.empty() || rest.size() < 4 || takeBytes(odd, literalBytes) != rest || keepsItsAttributes(name))
        return false;
    const std::size_t first = m_attributes.size();
    while (!takeBytes(rest, spaceBytes).empty()) {
        Attribute attribute{takeBytes(rest, nameBytes), {}};
        if (attribute.name.empty())
            break;
        if (rest.starts_with("=\"") || rest.starts_with("='")) {
            attribute.value = rest.substr(2, rest.find(rest[1], 2) - 2);
            rest.remove_prefix(std::min(attribute.value.size() + 3, rest.size()));
        } else if (rest.size() > 1 && rest[0] == '=' && !isPlainSpace(rest[1])) {
            rest.remove_prefix(1);
            attribute.value = takeBytes(rest, unquotedBytes);
        }
        m_attributes.push_back(attribute);
    }
    if (rest != ">" && rest != "/>") {
        m_attributes.resize(first);
        return false;
    }
    m_bytes.append(tag.substr(0, name.size() + 1)).append(rest);
    m_tags.push_back({m_bytes.size(), first, m_attributes.size() - first, tag.size()});
    return true;
}

const char* ShortPage::restoredText(const char* text)
{
    std::string_view rest = text;
    std::size_t mark = m_runs.empty() ? std::string_view::npos : rest.find(markLead);
    if (mark == std::string_view::npos)
        return text;
    m_text.clear();
    for (; mark != std::string_view::npos; mark = rest.find(markLead)) {
        std::size_t number = 0;
        for (const char byte : rest.substr(mark + 1, 3))
            number = number << 6U | (static_cast<uchar>(byte) & 0x3FU);
        number -= 0x30000;
        if (number >= m_runs.size() || m_runs[number].empty()) {
            m_misplaced = true;
            return text;
        }
        m_text.append(rest.substr(0, mark)).append(std::exchange(m_runs[number], {}));
        --m_missing;
        rest.remove_prefix(mark + 4);
    }
    return m_text.append(rest).c_str();
}

std::span<const ShortPage::Attribute> ShortPage::restoredAttributes(const char* tagEnd)
{
    const auto end = static_cast<std::size_t>(tagEnd - m_bytes.data());
    const auto tag = std::ranges::lower_bound(m_tags, end, {}, &LiftedTag::end);
    if (tag == m_tags.end() || tag->end != end)
        return {};
    if (std::exchange(tag->restored, true))
        m_roomForCopies -= static_cast<qsizetype>(tag->size);
    else
        --m_missing;
    m_misplaced = m_misplaced || m_roomForCopies < 0;
    return std::span(m_attributes).subspan(tag->first, m_misplaced ? 0 : tag->count);
}

} // namespace jobwheel

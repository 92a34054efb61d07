#include "markup/HtmlBounds.h"

#include <gumbo.h>

namespace jobwheel {
namespace {

template <GumboTag... Tags>
constexpr bool isAmong(GumboTag tag)
{
    return ((tag == Tags) || ...);
}

/// An estimate of the parser's stack of open elements.
class OpenTags
{
public:
    [[nodiscard]] int depth() const { return static_cast<int>(m_open.size()); }

    void open(GumboTag tag)
    {
        if (isAmong<GUMBO_TAG_LI, GUMBO_TAG_P, GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_TR, GUMBO_TAG_DD, GUMBO_TAG_DT,
                    GUMBO_TAG_OPTION, GUMBO_TAG_A, GUMBO_TAG_FORM, GUMBO_TAG_TBODY>(tag))
            close<GUMBO_TAG_TABLE, GUMBO_TAG_UL, GUMBO_TAG_OL>(tag);
        if (!isAmong<GUMBO_TAG_BR, GUMBO_TAG_IMG, GUMBO_TAG_INPUT, GUMBO_TAG_META, GUMBO_TAG_LINK, GUMBO_TAG_HR,
                     GUMBO_TAG_SOURCE, GUMBO_TAG_AREA, GUMBO_TAG_COL, GUMBO_TAG_WBR, GUMBO_TAG_PARAM, GUMBO_TAG_EMBED,
                     GUMBO_TAG_TRACK, GUMBO_TAG_HTML, GUMBO_TAG_HEAD, GUMBO_TAG_BODY>(tag))
            m_open.push_back(tag);
    }

    template <GumboTag... Barriers>
    void close(GumboTag tag)
    {
        const auto found = std::find_if(m_open.rbegin(), m_open.rend(),
                                        [&](GumboTag other) { return other == tag || isAmong<Barriers...>(other); });
        if (found != m_open.rend() && *found == tag)
            m_open.erase(found.base() - 1, m_open.end());
    }

private:
    std::vector<GumboTag> m_open;
};

constexpr bool isTagSpace(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n' || byte == '\f';
}

/// The first place from `at` on that holds white space or one of `Others`; with `Wanted` false, neither.
template <bool Wanted, char... Others>
std::size_t findSpaceOr(std::string_view html, std::size_t at)
{
    while (at < html.size() && (isTagSpace(html[at]) || ... || (html[at] == Others)) != Wanted)
        ++at;
    return at;
}

/// Moves `at` from the end of a tag's name to its closing bracket.
int countAttributes(std::string_view html, std::size_t& at)
{
    int count = 0;
    while ((at = findSpaceOr<false, '/'>(html, at)) < html.size() && html[at] != '>') {
        ++count;
        at = findSpaceOr<false>(html, findSpaceOr<true, '/', '>', '='>(html, at + 1));
        if (at >= html.size() || html[at] != '=' || (at = findSpaceOr<false>(html, at + 1)) >= html.size())
            continue;
        const bool quoted = html[at] == '"' || html[at] == '\'';
        at = quoted ? std::min(html.find(html[at], at + 1), html.size()) + 1 : findSpaceOr<true, '>'>(html, at);
    }
    return count;
}

std::size_t endOfRawText(std::string_view html, std::size_t at, std::string_view name)
{
    at = html.find("</", at);
    while (at < html.size() && QByteArrayView(html.substr(at + 2, name.size())).compare(name, Qt::CaseInsensitive) != 0)
        at = html.find("</", at + 2);
    return at;
}

} // namespace

tl::unexpected<Error> nestedDeeperThan(int levels)
{
    return fail(ErrorKind::TooLarge, QString("The markup is nested more than %1 levels deep").arg(levels));
}

Result<std::vector<std::string_view>> checkHtmlBounds(QByteArrayView utf8)
{
    if (utf8.size() > largestHtml)
        return fail(ErrorKind::TooLarge, "The HTML page is larger than 10 MB");
    const std::string_view html(utf8.data(), static_cast<std::size_t>(utf8.size()));
    OpenTags tags;
    std::vector<std::string_view> found;
    for (std::size_t at = html.find('<'); at < html.size(); at = html.find('<', at)) {
        const bool closing = html.substr(++at).starts_with('/');
        const std::size_t start = at + (closing ? 1 : 0);
        if (html.substr(at).starts_with("!--"))
            at = html.find("-->", at + 1);
        else if (html.substr(at).starts_with('!') &&
                 QByteArrayView(html.substr(at, 8)).compare("!doctype", Qt::CaseInsensitive) == 0)
            found.push_back(html.substr(start - 1, (at = std::min(html.find('>', at), html.size())) + 2 - start));
        if (start >= html.size() || (html[start] | 0x20) < 'a' || (html[start] | 0x20) > 'z')
            continue;
        at = findSpaceOr<true, '/', '>'>(html, start);
        const std::string_view name = html.substr(start, at - start);
        const GumboTag tag = gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size()));
        if (countAttributes(html, at) > mostHtmlAttributes)
            return fail(ErrorKind::TooLarge, QString("A tag has more than %1 attributes").arg(mostHtmlAttributes));
        const std::size_t opened = start - (closing ? 2 : 1);
        found.push_back(html.substr(opened, at + 1 - opened));
        if (std::ssize(found) > mostHtmlTags)
            return fail(ErrorKind::TooLarge, QString("The page has more than %1 tags").arg(mostHtmlTags));
        if (closing)
            tags.close<GUMBO_TAG_TABLE>(tag);
        else if (isAmong<GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TEXTAREA>(tag))
            at = endOfRawText(html, at, name);
        else if (at < html.size() && html[at - 1] != '/')
            tags.open(tag);
        if (tags.depth() > deepestHtml)
            return nestedDeeperThan(deepestHtml);
    }
    return found;
}

} // namespace jobwheel

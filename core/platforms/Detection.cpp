#include "platforms/Detection.h"

#include "base/Text.h"
#include "markup/Gzip.h"
#include "markup/Selector.h"
#include "platforms/Address.h"
#include "platforms/web/Feed.h"
#include "platforms/web/JobAddress.h"
#include "platforms/web/JobLinks.h"
#include "platforms/web/NextPage.h"
#include "platforms/web/PagePostings.h"
#include "platforms/web/SitemapWalk.h"

namespace jobwheel {
namespace {

using Detected = std::optional<DetectedBoard>;

Detected vendorBoardAt(const QUrl& url, bool wholePlatformToo)
{
    if (!isWebUrl(url))
        return std::nullopt;
    for (const Platform& platform : allPlatforms()) {
        const auto board = platform.locate(url);
        if (board && board->recognised && (wholePlatformToo || board->key != wholePlatformKey))
            return DetectedBoard{platform.name, QUrl(board->address)};
    }
    return std::nullopt;
}

/// The board that most of these addresses belong to. A page that points to many boards is none of them.
Detected prevailingBoard(const QList<QUrl>& addresses)
{
    QList<DetectedBoard> boards;
    QHash<QUrl, int> votes;
    for (const QUrl& address : addresses) {
        // A school's link to the national board does not make that board the school's.
        if (const Detected board = vendorBoardAt(address, false)) {
            boards << *board;
            ++votes[board->url];
        }
    }
    for (const DetectedBoard& board : std::as_const(boards)) {
        if (votes[board.url] * 2 > boards.size())
            return board;
    }
    return std::nullopt;
}

Detected fromDataFile(const HttpReply& page)
{
    const QString root = looksLikeJson(page.body) ? QString() : rootElementName(page.body);
    if (SitemapWalk::isSitemap(page))
        return DetectedBoard{"jobposting", page.url};
    if (root == u"workzag-jobs" || root == u"offers")
        return DetectedBoard{root == u"offers" ? QString("recruitee") : QString("personio"), page.url};
    if (!readFeed(page) || (root.isEmpty() && !page.body.contains("jsonfeed.org")))
        return std::nullopt;
    const bool teamtailor = page.body.contains("teamtailor.com/locations") || page.body.contains("\"_jobposting\"");
    return DetectedBoard{teamtailor ? QString("teamtailor") : QString("feed"), page.url};
}

QList<QUrl> addressesIn(const MarkupDocument& document, const QUrl& base, const char* xpath)
{
    QList<QUrl> addresses;
    for (const Element& attribute : selectAll(document.top(), xpath))
        addresses << resolvedLink(base, attribute.text());
    return addresses;
}

Detected embeddedBoard(const MarkupDocument& document, const QUrl& base)
{
    static const QRegularExpression address(R"((?:https?:)?//[\w.-]+\.[a-z]{2,}[^\s"'<>\\)]*)");
    QList<QUrl> addresses = addressesIn(document, base, "//script/@src|//iframe/@src|//iframe/@data-src");
    for (const Element& script : selectAll(document.top(), "//script[not(contains(@type,'json'))]")) {
        for (const auto& match : address.globalMatch(script.text()))
            addresses << resolvedLink(base, match.captured());
    }
    return prevailingBoard(addresses);
}

/// A vendor's careers site on the employer's own domain shows itself by where its assets come from.
Detected hostedBoard(const MarkupDocument& document, const QUrl& address)
{
    static const QList<std::pair<QString, QString>> signs{
        {"teamtailor-cdn.com", "teamtailor"}, {"recruiteecdn.com", "recruitee"}, {"assets-cdn.breezy.hr", "breezy"}};
    for (const QUrl& asset : addressesIn(document, address, "//link[@rel='stylesheet']/@href|//head/script/@src")) {
        for (const auto& sign : signs) {
            if (asset.host().endsWith(sign.first))
                return DetectedBoard{sign.second, QUrl(originOf(address))};
        }
    }
    return std::nullopt;
}

/// Most sites link a feed of their news, so one that does not speak of jobs is only a last resort.
Detected linkedFeed(const MarkupDocument& document, const QUrl& base, bool mustSpeakOfJobs)
{
    static const QRegularExpression otherFeed("comment|blog|news|/feed/$", QRegularExpression::CaseInsensitiveOption);
    for (const Element& link :
         selectAll(document.top(), "link[type*=rss], link[type*=atom], link[type*='feed+json']")) {
        const QUrl url = resolvedLink(base, link.attribute("href"));
        const QString words = link.attribute("title") + u' ' + url.path();
        const bool ofJobs = speaksOfJobs(words) && !words.contains(u"comment", Qt::CaseInsensitive);
        // A blog's own feed carries the site's name, which may be "Larkfield Recruitment".
        const bool wanted = mustSpeakOfJobs ? ofJobs && url.path() != u"/feed/" : ofJobs || !words.contains(otherFeed);
        if (wanted && !url.isEmpty())
            return vendorBoardAt(url, false).value_or(DetectedBoard{"feed", url});
    }
    return std::nullopt;
}

Detected fromHtml(const HttpReply& page, const MarkupDocument& document)
{
    const QUrl base = baseOf(document, page.url);
    const DetectedBoard itself{"jobposting", page.url};
    if (auto board = embeddedBoard(document, base))
        return board;
    if (auto board = hostedBoard(document, page.url))
        return board;
    if (!readPagePostings(page).postings.isEmpty())
        return itself;
    if (auto feed = linkedFeed(document, base, true))
        return feed;
    if (auto board = prevailingBoard(addressesIn(document, base, "//a/@href")))
        return board;
    if (const QUrl sitemap = addressesIn(document, base, "//link[@rel='sitemap']/@href").value(0); !sitemap.isEmpty())
        return DetectedBoard{"jobposting", sitemap};
    if (const JobLinks links = findJobLinks(document, page.url); !links.links.isEmpty() && !links.guessed)
        return itself;
    return linkedFeed(document, base, false);
}

} // namespace

std::optional<DetectedBoard> detectFromUrl(const QUrl& url)
{
    static const QRegularExpression feedName(
        R"((\.(rss|atom)|/(rss|atom|feed)\.xml|/rss|/jobsrss|/categoryFeed\.cfm)/?$)",
        QRegularExpression::CaseInsensitiveOption);
    if (auto board = vendorBoardAt(url, true); board || !isWebUrl(url))
        return board;
    if (SitemapWalk::namesSitemap(url))
        return DetectedBoard{"jobposting", url};
    if (url.path().contains(feedName))
        return DetectedBoard{"feed", url};
    return std::nullopt;
}

std::optional<DetectedBoard> detectFromPage(const HttpReply& page)
{
    if (auto board = vendorBoardAt(page.url, true))
        return board;
    const HttpReply unpacked{page.url, page.status, page.headers, gunzipped(page.body).value_or(QByteArray())};
    if (auto board = fromDataFile(unpacked))
        return board;
    const auto document = MarkupDocument::parseHtml(unpacked.body, page.header("content-type"));
    return document ? fromHtml(unpacked, *document) : std::nullopt;
}

} // namespace jobwheel

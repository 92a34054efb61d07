#include "platforms/Fields.h"
#include "platforms/adapters/Platforms.h"
#include "platforms/web/Feed.h"

namespace jobwheel {
namespace {

class PeopleAdminAdapter final : public Adapter
{
public:
    using Adapter::Adapter;

    /// Most colleges use their own host, so that is the key everywhere.
    static std::optional<Board> locate(const QUrl& url)
    {
        static const QRegularExpression host(R"(^(?:([\w-]+\.peopleadmin\.(?:com|ca))|peopleadmin\.com)$)");
        auto board = boardInHost(url, host, "/postings/search");
        if (board && (url.path() == u"/postings/search.atom" ||
                      (url.path() == u"/postings/search" && url.host().endsWith(u".edu"))))
            board->recognised = true;
        return board;
    }

    HttpRequest firstRequest() override { return {QUrl(board().at("/postings/search.atom"))}; }

    Result<Page> readPage(const HttpReply& reply) override
    {
        const auto feed = readFeed(reply);
        if (!feed)
            return fail(feed.error());
        Page page{.total = feed->total, .cutOff = feed->damage, .boardAddress = feed->self};
        for (const FeedItem& item : feed->items) {
            const RawPosting known{.externalId = QUrl(item.raw.url).fileName(),
                                   .employer = feed->title.left(feed->title.lastIndexOf(u':')),
                                   .department = item.author,
                                   .gradeLevels = "Higher education"};
            const bool canadian = board().key.endsWith(u".ca");
            page.jobs << ListedJob{inEducationIn(canadian ? "CA" : "US", mergedWith(known, item.raw))};
        }
        if (!feed->next.isEmpty())
            page.next = HttpRequest{feed->next};
        return page;
    }
};

} // namespace

Platform peopleAdminPlatform()
{
    return {
        "peopleadmin", {}, "https://HOST/postings/search", PeopleAdminAdapter::locate, makeAdapter<PeopleAdminAdapter>};
}

} // namespace jobwheel

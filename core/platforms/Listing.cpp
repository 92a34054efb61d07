#include "platforms/Listing.h"

#include "platforms/Replies.h"

#include <QSet>

namespace jobwheel {
namespace {

constexpr int mostListPages = 2000;
constexpr qsizetype mostListedJobs = 200'000;

/// Follows an adapter's pages and decides, for every platform alike, whether they add up to the whole board.
class PagedListing final : public Listing
{
public:
    explicit PagedListing(std::unique_ptr<Adapter> adapter)
        : m_adapter(std::move(adapter)), m_next(m_adapter->firstRequest())
    {
    }

    [[nodiscard]] std::optional<HttpRequest> nextRequest() const override { return m_next; }

    Result<void> accept(const Result<HttpReply>& reply) override
    {
        if (!m_next)
            return fail(ErrorKind::Internal, "The listing has ended and expects no reply");
        const HttpRequest request = *std::exchange(m_next, std::nullopt);
        m_walk.requested << identityOf(request);
        ++m_result.pages;
        auto page = reply.and_then([&](HttpReply received) {
            if (received.url.isEmpty())
                received.url = request.url;
            return readListReply(*m_adapter, received);
        });
        if (!page)
            return recoverFrom(page.error(), request);
        if (page->onlyAStep && m_result.pages < mostListPages) {
            m_next = page->next;
            return {};
        }
        m_started = true;
        add(std::move(*page));
        return {};
    }

    ListingResult take() override
    {
        if (m_next || !m_started)
            markCutOff("The listing was not read to its end");
        // Within a single reply a repeated row is the site's own; across pages it means that rows have shifted.
        const qint64 reached = m_pagesWithRows <= 1 ? m_rows : m_result.jobs.size();
        if (reached < m_total)
            markCutOff(QString("The site counts %1 jobs, but its pages held %2").arg(m_total).arg(reached));
        m_lastWalkOf = {};
        return std::move(m_result);
    }

private:
    /// One pass from the first page to the last.
    struct Walk {
        qsizetype ids = 0;
        QSet<QByteArray> requested;
        qint64 total = -1;
    };

    static QByteArray identityOf(const HttpRequest& request) { return request.url.toEncoded() + ' ' + request.body; }

    void markCutOff(const QString& reason)
    {
        if (m_result.cutOff.isEmpty())
            m_result.cutOff = reason;
    }

    Result<void> recoverFrom(const Error& error, const HttpRequest& request)
    {
        if (!m_started) {
            if (m_firstError)
                return fail(error.kind == ErrorKind::HttpStatus ? *m_firstError : error);
            m_firstError = error;
            if (error.kind == ErrorKind::UnknownBoard)
                m_next = m_adapter->fallbackRequest();
            return m_next ? Result<void>() : fail(error);
        }
        const auto further = m_adapter->skipPage();
        const bool noSuchPage = error.kind == ErrorKind::UnknownBoard || error.kind == ErrorKind::NotFound;
        markCutOff(QString("Page %1 failed: %2")
                       .arg(QString::number(m_result.pages),
                            noSuchPage ? request.url.toDisplayString() + " was not found" : error.message));
        // An empty first page can be followed by a check that the board exists at all.
        if (error.kind == ErrorKind::UnknownBoard && m_rows == 0 && m_total == 0)
            return fail(error);
        goOnWith(further);
        return {};
    }

    /// Counts an id once in each walk. True if no walk has met it before.
    bool noteId(const QString& id)
    {
        const int lastWalk = std::exchange(m_lastWalkOf[hashText(id)], m_walks);
        if (lastWalk != m_walks)
            ++m_walk.ids;
        return lastWalk == 0;
    }

    void add(Page page)
    {
        m_total = std::max(m_total, page.total.value_or(-1));
        m_walk.total = std::max(m_walk.total, page.total.value_or(-1));
        m_pagesWithRows += page.jobs.isEmpty() ? 0 : 1;
        m_result.latestOnly = m_result.latestOnly || page.latestOnly;
        markCutOff(page.cutOff);
        const qsizetype known = m_walk.ids;
        const bool hasRows = !page.jobs.isEmpty();
        while (!page.jobs.isEmpty()) {
            ListedJob job = page.jobs.takeFirst();
            if (m_result.jobs.size() >= mostListedJobs)
                return markCutOff(QString("The listing has more than the limit of %1 jobs").arg(mostListedJobs));
            ++m_rows;
            const QString& id = job.raw.externalId;
            if (id.isEmpty() ? m_walks == 1 : noteId(id))
                m_result.jobs << std::move(job);
        }
        if (known > 0 && m_walk.ids == known && hasRows && !page.mayRepeat)
            return markCutOff(
                QString("Page %1 only repeats earlier jobs, so the site ignores paging").arg(m_result.pages));
        if (!page.next)
            endWalk();
        else if (m_walks == 1 || m_total < 0 || m_result.jobs.size() < m_total)
            goOnWith(page.next);
    }

    /// A job that leaves or ties while the pages are read pushes another over a page's edge, unseen. A further walk
    /// meets it: one if there is no total to tell, and up to two while a total is not reached.
    void endWalk()
    {
        if (m_walk.total >= 0 && m_walk.ids >= m_walk.total)
            m_total = m_walk.total;
        const bool mayLack = m_total < 0 ? m_walks < 2 : m_walks < 3 && m_result.jobs.size() < m_total;
        if (!mayLack || m_pagesWithRows <= 1 || !m_result.cutOff.isEmpty() || m_result.latestOnly)
            return;
        ++m_walks;
        m_walk = {};
        goOnWith(m_adapter->startAgain());
    }

    void goOnWith(const std::optional<HttpRequest>& request)
    {
        if (request && m_walk.requested.contains(identityOf(*request)))
            markCutOff(QString("Page %1 leads back to an earlier page").arg(m_result.pages));
        else if (request && m_result.pages >= mostListPages)
            markCutOff(QString("The listing has more than the limit of %1 pages").arg(mostListPages));
        else
            m_next = request;
    }

    std::unique_ptr<Adapter> m_adapter;
    std::optional<HttpRequest> m_next;
    std::optional<Error> m_firstError; ///< Kept while the adapter's fallback is tried.
    ListingResult m_result;
    QHash<Hash, int> m_lastWalkOf; ///< By the hash of an id.
    Walk m_walk;
    int m_walks = 1;
    int m_pagesWithRows = 0;
    qint64 m_rows = 0;
    qint64 m_total = -1; ///< The highest that any page stated.
    bool m_started = false;
};

} // namespace

Result<std::shared_ptr<Listing>> Listing::start(const Source& source)
{
    if (source.url.isEmpty())
        return invalidField("url", "is required");
    auto adapter = openAdapter(source);
    if (!adapter)
        return fail(adapter.error());
    return std::make_shared<PagedListing>(std::move(*adapter));
}

} // namespace jobwheel

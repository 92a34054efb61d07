#pragma once

#include "pipeline/Harvest.h"
#include "pipeline/SourceScraper.h"

namespace jobwheel {

/// One source's scrape, from its claim to its last write.
class SourceScrape : public QObject
{
public:
    SourceScrape(SourceScraper& scraper, SourceClaim claim, QObject* context, Reply<SourceResult> reply);
    ~SourceScrape() override;

    void start();

private:
    void meetDeadline();
    void listingRead(Result<ListingRead> read);
    void harvest(ListingRead read);
    void pump();
    void readRows();
    void readRequested(const SharedJob& job);
    void settle();
    void checkPages(QList<PageCheck> checks);
    void saveBatch();

    void giveUp(const Error& error);
    void end(ScrapeEnding ending);
    void skip(const QString& reason, std::optional<Duration> resumeIn = {});
    SourceResult named(SourceResult result) const;
    void stopWork();
    void answer(const Result<SourceResult>& result);

    SourceScraper& m_scraper;
    std::shared_ptr<const SourceClaim> m_claim;
    Reply<SourceResult> m_reply;
    Instant m_startedAt;
    Hash m_readingKey;
    JobReader m_reader;
    std::optional<Harvest> m_harvest;
    SourceResult m_saved; ///< The counts of the batches so far.
    QString m_ifEmpty;
    Instant m_savedAt;
    int m_requestsInFlight = 0;
    bool m_readingRows = false;
    bool m_settling = false;
    bool m_saving = false;
    bool m_listed = false;

    bool m_holdsLease = false;
    std::unique_ptr<Timer> m_deadline;
    std::shared_ptr<std::function<void()>> m_stopListing = std::make_shared<std::function<void()>>();
    std::unique_ptr<QObject> m_work; ///< The context of all reading; null once the scrape is ending.
    QObject* m_requests;             ///< Within it, that of the requests for pages; null after the deadline.
};

} // namespace jobwheel

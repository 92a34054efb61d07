#include "pipeline/SourceScrape.h"

#include "base/Log.h"
#include "base/Text.h"
#include "base/Worker.h"
#include "pipeline/HarvestSteps.h"
#include "pipeline/HealthRules.h"
#include "pipeline/LeaseKeeper.h"
#include "pipeline/closing/PageChecks.h"
#include "pipeline/website/WebsiteReader.h"
#include "platforms/Registry.h"
#include "platforms/web/JobAddress.h"
#include "store/Database.h"

namespace jobwheel {

namespace {

constexpr qsizetype postingsPerBatch = 250;
constexpr Duration longestUnsaved = 5s;
constexpr Duration longestCatchUpWait = 10min;

/// Covers all but the site's own words that decides a posting's raw form. What only derives from it is left out.
Hash readingKeyOf(const Source& source, bool withAi)
{
    const QStringList reading{source.platform, source.url, nameOf(source.fetch),
                              QString::fromUtf8(toJson(source.options))};
    return hashBytes(toJson(reading), platformVersion(source.platform) * 2 + (withAi ? 1 : 0));
}

} // namespace

SourceScrape::SourceScrape(SourceScraper& scraper, SourceClaim claim, QObject* context, Reply<SourceResult> reply)
    : QObject(context), m_scraper(scraper), m_claim(std::make_shared<SourceClaim>(std::move(claim))),
      m_reply(std::move(reply)), m_startedAt(scraper.m_clock.now()),
      m_readingKey(readingKeyOf(m_claim->source, scraper.m_ai != nullptr)),
      m_reader(scraper.m_fetcher, scraper.m_ai, m_claim->source, m_startedAt), m_savedAt(m_startedAt),
      m_holdsLease(m_claim->lease.has_value()), m_deadline(scraper.m_clock.makeTimer()),
      m_work(std::make_unique<QObject>()), m_requests(new QObject(m_work.get()))
{
}

SourceScrape::~SourceScrape()
{
    if (m_holdsLease)
        m_scraper.m_leases.release(*m_claim->lease);
}

void SourceScrape::start()
{
    if (!m_claim->lease)
        return skip(m_claim->refusal);
    if (const auto& mayBegin = m_claim->order.mayBegin; mayBegin && !mayBegin(m_claim->turn))
        return skip("Other sources of its host have waited longer", 0ms);
    m_scraper.m_leases.keep(*m_claim->lease, m_work.get(),
                            [this] { skip("The source was changed, or its lock was lost, during the scrape"); });
    const StoredSource& source = m_claim->source;
    ListingOrder order{.source = source, .session = m_reader.session()};
    if (source.memo.readingKey == toHex(m_readingKey) && source.memo.validUntil.value_or(Instant::max()) > m_startedAt)
        order.memo = source.memo;
    const QUrl address(source.url);
    order.mayBeOneJob = source.platform == u"jobposting" && source.activePostings <= 1 && looksLikeJobPage(address) &&
                        namesOneItem(address) && !looksLikeListPage(address);
    order.kept = m_claim->kept;
    order.ai = m_scraper.m_ai;
    order.stop = m_stopListing;
    const Instant deadline = m_claim->order.deadline.value_or(m_startedAt + m_scraper.m_settings.timeout);
    m_deadline->start(std::max(deadline - m_startedAt, 0ms), [this] { meetDeadline(); });
    if (m_claim->order.trigger == RunTrigger::Ring) {
        // A lap must not hold a worker for a busy host.
        order.longestWait = m_claim->order.catchesUp
                                ? longestCatchUpWait
                                : std::clamp<Duration>(source.currentInterval.value_or(0s) / 20, 1s, 3s);
    }
    const auto goOn = [this](Result<ListingRead> read) { listingRead(std::move(read)); };
    if (source.platform == websitePlatformName)
        readWebsite(m_scraper.m_fetcher, m_scraper.m_database, m_claim, std::move(order), m_startedAt, m_work.get(),
                    goOn);
    else
        readListing(m_scraper.m_fetcher, std::move(order), m_work.get(), goOn);
}

/// Makes no more requests, and stores what it has.
void SourceScrape::meetDeadline()
{
    const ScrapeOrder& order = m_claim->order;
    const QString reason = "Not done within " + formatDuration(m_scraper.m_settings.timeout);
    const bool hadItsChance = (order.firstInLine || order.trigger == RunTrigger::Ring) &&
                              m_scraper.m_clock.now() - m_startedAt >= m_scraper.m_settings.timeout / 2;
    delete std::exchange(m_requests, nullptr);
    m_requestsInFlight = 0;
    if (m_harvest) {
        m_harvest->cutShort();
        pump();
    } else if (const std::function<void()> stop = *m_stopListing) {
        stop();
    } else if (!m_listed && hadItsChance) {
        giveUp({ErrorKind::Timeout, reason, {}});
    } else if (!m_listed) {
        skip(reason, 0ms);
    }
}

void SourceScrape::listingRead(Result<ListingRead> read)
{
    m_listed = true;
    const StoredSource& source = m_claim->source;
    // A source that is one job's page has said that the job is gone. A board's 404 closes nothing.
    if (!read && read.error().kind == ErrorKind::NotFound && source.health.changedAt && source.activePostings <= 1)
        return harvest({.jobIsOver = true});
    if (!read)
        return giveUp(read.error());
    m_ifEmpty = read->ifEmpty;
    if (!read->unchanged)
        return harvest(std::move(*read));
    ScrapeEnding ending{.result = {.found = source.health.found}, .memo = read->memo.value_or(ListingMemo())};
    ending.memo.validUntil = source.memo.validUntil;
    if (ending.result.found == 0)
        ending.result = {.outcome = SourceOutcome::Empty, .message = "The board lists no jobs"};
    end(std::move(ending));
}

void SourceScrape::harvest(ListingRead read)
{
    // Whether it closes is for the check of that page to say.
    read.listing.latestOnly = read.listing.latestOnly || read.jobIsOver;
    takeStock(m_scraper.m_database, m_claim, std::move(read), m_work.get(), [this](Result<HarvestStock> stock) {
        if (!stock)
            return giveUp(stock.error());
        const ListingMemo& memo = m_claim->source.memo;
        const PlanTerms terms{m_readingKey, m_startedAt, m_scraper.m_settings.detailRefresh,
                              memo.readingKey == toHex(m_readingKey) ? memo.detailsSince : std::nullopt};
        const auto begin = [this](Result<Harvest> planned) {
            if (!planned)
                return giveUp(planned.error());
            m_harvest.emplace(std::move(*planned));
            if (m_requests == nullptr)
                m_harvest->cutShort();
            pump();
        };
        // A long listing takes seconds to plan, which the main thread cannot spare.
        if (stock->read.listing.jobs.size() <= JobList::longestPlain)
            return begin(Harvest(std::move(*stock), m_reader, terms));
        runOnWorker<Harvest>(
            m_work.get(),
            [own = std::move(*stock), reader = m_reader, terms]() mutable {
                return Harvest(std::move(own), reader, terms);
            },
            begin);
    });
}

void SourceScrape::pump()
{
    const bool allRead = !m_harvest->hasWork() && !m_readingRows && m_requestsInFlight == 0;
    const bool overdue = m_scraper.m_clock.now() - m_savedAt >= longestUnsaved;
    const qsizetype unsettled = m_harvest->unsettledCount();
    if (!m_settling && unsettled > 0 && (allRead || overdue || unsettled >= postingsPerBatch))
        settle();
    if (allRead && !m_settling && !m_saving) {
        QList<PageCheck> checks = m_harvest->takeChecks();
        if (checks.isEmpty())
            return end(m_harvest->end());
        checkPages(std::move(checks));
    }
    if (!m_saving && (m_harvest->batchSize() >= postingsPerBatch || (overdue && m_harvest->batchSize() > 0)))
        saveBatch();
    // Reading waits for the database, so that a slow one costs time and not memory.
    if (std::max(m_harvest->batchSize(), m_harvest->unsettledCount()) >= postingsPerBatch)
        return;
    if (!m_readingRows)
        readRows();
    while (m_requestsInFlight < m_scraper.m_settings.detailsAtOnce) {
        const SharedJob job = m_harvest->requests().take();
        if (!job)
            break;
        readRequested(job);
    }
}

void SourceScrape::settle()
{
    m_settling = true;
    const SteadyTerms terms{m_claim->source, m_startedAt, m_scraper.m_settings.detailRefresh};
    settleReadings(m_scraper.m_database, *m_harvest, terms, m_work.get(), [this](Result<QList<JobReading>> readings) {
        m_settling = false;
        if (!readings)
            return giveUp(readings.error());
        for (JobReading& reading : *readings)
            m_harvest->addSettled(std::move(reading));
        pump();
    });
}

void SourceScrape::checkPages(QList<PageCheck> checks)
{
    ++m_requestsInFlight;
    jobwheel::checkPages(m_scraper.m_fetcher, m_scraper.m_database,
                         {m_claim->source, m_reader.session(), std::move(checks), m_harvest->listedUrls()}, m_requests,
                         [this](const Result<QList<PageCheck>>& checked) {
                             --m_requestsInFlight;
                             if (!checked)
                                 return giveUp(checked.error());
                             m_harvest->addChecks(*checked);
                             pump();
                         });
}

void SourceScrape::readRows()
{
    QList<ListedJob> rows = m_harvest->takeRows(postingsPerBatch);
    if (rows.isEmpty())
        return;
    m_readingRows = true;
    m_reader.readRows(std::move(rows), m_work.get(), [this](Result<QList<JobReading>> readings) {
        m_readingRows = false;
        if (!readings)
            return giveUp(readings.error());
        for (JobReading& reading : *readings)
            m_harvest->addRow(std::move(reading));
        pump();
    });
}

void SourceScrape::readRequested(const SharedJob& job)
{
    ++m_requestsInFlight;
    m_reader.readOne(job, m_requests, [this, job](JobReading reading) {
        --m_requestsInFlight;
        m_harvest->addRequested(*job, std::move(reading));
        emit m_scraper.detailProgress(m_claim->source.id, m_harvest->requests().done(), m_harvest->requests().total());
        pump();
    });
}

void SourceScrape::saveBatch()
{
    m_saving = true;
    m_savedAt = m_scraper.m_clock.now();
    PostingBatch taken = m_harvest->takeBatch();
    const auto found = static_cast<int>(taken.records.size());
    auto save = [claim = m_claim, batch = std::move(taken), now = m_savedAt](Session& session) {
        return jobwheel::saveBatch(session, *claim, batch, now);
    };
    m_scraper.m_database.write(m_work.get(), std::move(save), [this, found](Result<SaveCounts> counts) {
        m_saving = false;
        if (!counts)
            return giveUp(counts.error());
        m_saved.found += found;
        addCounts(m_saved, *counts);
        emit m_scraper.postingsChanged();
        pump();
    });
}

void SourceScrape::giveUp(const Error& error)
{
    const SourceOutcome outcome = outcomeOf(error.kind);
    const bool hostIsBusy =
        error.kind == ErrorKind::Throttled || (error.kind == ErrorKind::RateLimited && !m_claim->order.firstInLine);
    const std::optional<Duration> resumeIn = hostIsBusy ? std::optional(error.retryAfter) : std::nullopt;
    if (error.kind == ErrorKind::Database)
        answer(fail(error));
    else if (outcome == SourceOutcome::Skipped)
        skip(error.message, resumeIn);
    else
        end({.result = {.outcome = outcome, .message = error.message, .resumeIn = resumeIn},
             .memo = m_harvest ? ListingMemo() : m_claim->source.memo});
}

SourceResult SourceScrape::named(SourceResult result) const
{
    constexpr qsizetype longestMessage = 600;
    result.sourceId = m_claim->order.sourceId;
    result.name = m_claim->source.name;
    result.url = m_claim->source.url;
    if (!m_ifEmpty.isEmpty())
        result.message.replace("The board lists no jobs", m_ifEmpty);
    result.message =
        result.message.isEmpty() ? QString() : shortened(printable(withoutSecrets(result.message)), longestMessage);
    result.durationMs = (m_scraper.m_clock.now() - m_startedAt).count();
    addCounts(result, {m_saved.created, m_saved.updated, m_saved.closed});
    return result;
}

void SourceScrape::stopWork()
{
    m_deadline->stop();
    m_work.reset();
    if (m_claim->lease)
        m_scraper.m_leases.forget(*m_claim->lease);
}

void SourceScrape::end(ScrapeEnding ending)
{
    stopWork();
    ending.result = named(std::move(ending.result));
    ending.startedAt = m_startedAt;
    ending.counted = m_saved;
    if (!ending.kept.isEmpty())
        ending.memo.listingSince = m_claim->kept.isEmpty() ? m_startedAt : m_claim->source.memo.listingSince;
    if ((!ending.memo.bodyHash.isEmpty() || ending.memo.detailsSince) && !isFailure(ending.result.outcome))
        ending.memo.readingKey = toHex(m_readingKey);
    const Database::Lane lane = ending.isQuiet() ? Database::Lane::BriefWrite : Database::Lane::Write;
    auto commit = [claim = m_claim, ending = std::move(ending), settings = m_scraper.m_settings,
                   now = m_scraper.m_clock.now()](Session& session) {
        return endScrape(session, *claim, ending, settings, now);
    };
    m_scraper.m_database.run(lane, this, std::move(commit), [this](Result<SourceResult> result) {
        if (!result && result.error().kind == ErrorKind::LeaseLost)
            return skip(result.error().message);
        m_holdsLease = !result;
        answer(result);
    });
}

void SourceScrape::skip(const QString& reason, std::optional<Duration> resumeIn)
{
    stopWork();
    const SourceResult result = named({.outcome = SourceOutcome::Skipped, .message = reason, .resumeIn = resumeIn});
    m_scraper.m_database.write(
        this,
        [claim = m_claim, result, counted = m_saved](Session& session) {
            recordSkip(session, *claim, result, counted);
        },
        [this, result](Result<void> recorded) {
            m_holdsLease = m_holdsLease && !recorded;
            answer(recorded.map([&] { return result; }));
        });
}

void SourceScrape::answer(const Result<SourceResult>& result)
{
    stopWork();
    if (std::exchange(m_holdsLease, false))
        m_scraper.m_leases.release(*m_claim->lease);
    if (result)
        m_scraper.report(m_claim->source, m_claim->order.trigger, *result);
    deleteLater();
    std::exchange(m_reply, {})(result);
}

} // namespace jobwheel

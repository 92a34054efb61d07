#include "service/Cleanup.h"

#include "base/Log.h"
#include "store/AiStore.h"
#include "store/AlertStore.h"
#include "store/Database.h"
#include "store/DiagnosisStore.h"
#include "store/NodeStore.h"
#include "store/PostingStore.h"
#include "store/RingStore.h"
#include "store/RunStore.h"

namespace jobwheel {

namespace {

constexpr int rowsPerCleanupStep = 1000;

void removeSmallRecords(Session& session, Instant cutoff)
{
    DiagnosisStore(session).removeBefore(cutoff);
    AlertStore(session).removeBefore(cutoff);
    AiStore(session).removeUnusedSince(cutoff);
    RingStore(session).forgetOldChanges();
    NodeStore(session).forgetLongDead();
}

} // namespace

Cleanup::Cleanup(Clock& clock, Database& database, CleanupSettings settings)
    : m_clock(clock), m_database(database), m_settings(settings), m_timer(clock.makeTimer())
{
    step({});
}

void Cleanup::step(Counts total)
{
    const auto clean = [now = m_clock.now(), settings = m_settings](Session& session) {
        const Instant cutoff = now - settings.retention;
        PostingStore postings(session);
        const Counts counts{postings.closeExpired(now, rowsPerCleanupStep),
                            postings.removeClosedBefore(cutoff, settings.keepUnpublished, rowsPerCleanupStep),
                            RunStore(session).removeStartedBefore(cutoff, rowsPerCleanupStep)};
        if (std::max({counts.expired, counts.postings, counts.runs}) < rowsPerCleanupStep)
            removeSmallRecords(session, cutoff);
        return counts;
    };
    m_database.write(this, clean, [this, total](Result<Counts> result) mutable {
        const Counts done = result.value_or(Counts());
        total = {total.expired + done.expired, total.postings + done.postings, total.runs + done.runs};
        if (done.expired > 0)
            emit postingsChanged();
        if (std::max({done.expired, done.postings, done.runs}) == rowsPerCleanupStep)
            return step(total);
        if (!result)
            logWarning("cleanup", result.error().message);
        if (total.expired + total.postings + total.runs > 0)
            logInfo("cleanup", QStringLiteral("Closed %1 expired postings; removed %2 old postings and %3 old runs")
                                   .arg(total.expired)
                                   .arg(total.postings)
                                   .arg(total.runs));
        m_timer->start(std::min<Duration>(1min, m_settings.retention), [this] { step({}); });
        emit roundFinished();
    });
}

} // namespace jobwheel

#include "ring/RingSync.h"

#include "base/Log.h"
#include "store/Database.h"

namespace jobwheel {
namespace {

constexpr Duration syncPoll = 1s;
constexpr int syncPageSize = 1000;

struct SyncCursor {
    qint64 database = 0;            ///< Its identity.
    qint64 revision = -1;           ///< All changes up to this one are in the rings, or will be once they are loaded.
    std::optional<qint64> loadedTo; ///< Set while the rings are being loaded.
    JOBWHEEL_JSON_FIELDS(database, revision, loadedTo)
};

// The cursor was read first, so the database can be behind it only if it was restored from a backup.
std::optional<RingUpdate> nextRingUpdate(RingStore store, const QString& cursorText)
{
    SyncCursor cursor = fromJsonText<SyncCursor>(cursorText.toUtf8()).value_or(SyncCursor{});
    const RingHistory history = store.history();
    RingUpdate update{.expectedCursor = cursorText};
    if (cursor.database != history.identity || cursor.revision < history.forgotten ||
        cursor.revision > history.revision) {
        update.startsOver = true;
        cursor = {history.identity, history.revision, 0};
    }

    if (cursor.loadedTo) {
        update.members = store.members(*cursor.loadedTo, syncPageSize);
        cursor.loadedTo = update.members.isEmpty() ? std::nullopt : std::optional(update.members.last().position);
    } else if (cursor.revision < history.revision) {
        update.members = store.changesAfter(cursor.revision, syncPageSize);
        cursor.revision = update.members.isEmpty() ? history.revision : update.members.last().position;
    } else {
        return std::nullopt;
    }
    update.nextCursor = QString::fromUtf8(toJson(cursor));
    return update;
}

} // namespace

RingSync::RingSync(Clock& clock, Database& database, RingBackend& backend)
    : m_database(database), m_backend(backend), m_poll(clock.makeTimer())
{
}

void RingSync::start()
{
    m_started = true;
    syncNow();
}

void RingSync::stop()
{
    m_started = false;
    m_poll->stop();
}

void RingSync::syncNow()
{
    m_again = true;
    if (m_started && !m_busy)
        readCursor();
}

void RingSync::readCursor()
{
    m_poll->stop();
    m_busy = true;
    m_again = false;
    m_backend.cursor(this, [this](Result<QString> cursor) {
        if (cursor)
            readChanges(*cursor);
        else
            rest(fail(cursor.error()));
    });
}

void RingSync::readChanges(const QString& cursor)
{
    const auto job = [cursor](Session& session) { return nextRingUpdate(RingStore(session), cursor); };
    m_database.read(this, job, [this](Result<std::optional<RingUpdate>> update) {
        if (!update)
            rest(fail(update.error()));
        else if (*update && m_started)
            apply(**update);
        else
            rest({});
    });
}

void RingSync::apply(const RingUpdate& update)
{
    m_backend.apply(update, this, [this, update](Result<bool> applied) {
        // Where another node was quicker, the rest is left to it until the next poll.
        if (!applied || !*applied)
            return rest(applied.map([](bool /*applied*/) {}));
        if (!update.members.isEmpty()) {
            if (update.startsOver)
                logInfo("ring", "Building the rings from the database");
            emit ringsChanged();
        }
        readChanges(update.nextCursor);
    });
}

void RingSync::rest(const Result<void>& outcome)
{
    m_busy = false;
    if (!std::exchange(m_failing, !outcome) && !outcome)
        logWarning("ring", "The rings cannot follow the sources for now: " + outcome.error().message);
    if (m_started)
        m_poll->start(m_again && outcome ? 0ms : syncPoll, [this] { readCursor(); });
}

} // namespace jobwheel

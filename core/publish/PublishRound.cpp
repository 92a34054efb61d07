#include "publish/PublishRound.h"

#include "base/Hash.h"
#include "base/Log.h"
#include "store/Database.h"

namespace jobwheel {
namespace {

constexpr qint64 batchSize = 250;
constexpr int maxBatchesInRedis = 3;
constexpr int maxBatchesUnmarked = 16;
/// A node whose database hangs lets another have the turn after this.
constexpr Duration roundPatience = 1min;

} // namespace

PublishRound::PublishRound(Clock& clock, Database& database, BullQueue& queue, QObject* parent)
    : QObject(parent), m_clock(clock), m_database(database), m_queue(queue), m_token(randomId()),
      m_renewal(clock.makeTimer())
{
}

void PublishRound::start(std::vector<BatchReceipt> unmarked)
{
    for (const BatchReceipt& receipt : std::exchange(unmarked, {}))
        mark(receipt);
    advance();
}

void PublishRound::advance()
{
    m_progressAt = m_clock.now();
    const bool mayRead = m_stage == Stage::Publishing && !m_wrappingUp && !m_reading &&
                         m_depth + m_jobsInFlight < m_queue.maxDepth() && m_sending < maxBatchesInRedis &&
                         m_marking < maxBatchesUnmarked;
    if (mayRead)
        return read();
    if (m_reading || m_sending > 0 || m_marking > 0)
        return;
    if (m_failure)
        finish(fail(*m_failure));
    else if (m_stage == Stage::MarkingLeftovers && !m_wrappingUp)
        askForTurn();
    else
        finish(RoundEnd::Progress);
}

// The ledger is read before Redis is, so that Redis can be behind it only by having lost something.
void PublishRound::askForTurn()
{
    m_stage = Stage::Asking;
    const auto job = [](Session& session) {
        OutboxStore outbox(session);
        return std::pair(outbox.ledger(), outbox.hasPending());
    };
    m_database.read(this, job, [this](Result<std::pair<OutboxLedger, bool>> outbox) {
        if (!outbox)
            return finish(fail(outbox.error()));
        m_queue.takeTurn(m_token, outbox->second, outbox->first.batch, this, [this, outbox](Result<QueueView> view) {
            if (view)
                useTurn(*view, outbox->first, outbox->second);
            else
                finish(fail(view.error()));
        });
    });
}

void PublishRound::useTurn(const QueueView& view, const OutboxLedger& ledger, bool hasPending)
{
    const bool lostJobs = view.batch < ledger.batch;
    if (!view.turnTaken && !lostJobs && !hasPending)
        return finish(RoundEnd::NothingPending);
    if (!view.turnTaken)
        return finish(!lostJobs && view.depth >= m_queue.maxDepth() ? RoundEnd::QueueFull
                                                                    : RoundEnd::TurnHeldElsewhere);

    m_hasTurn = true;
    m_progressAt = m_clock.now();
    keepTurn();
    if (lostJobs)
        return rewind(view.batch);
    m_stage = Stage::Publishing;
    m_epoch = ledger.epoch;
    m_lastBatch = view.batch;
    m_depth = view.depth;
    advance();
}

void PublishRound::keepTurn()
{
    m_renewal->start(BullQueue::turnLength / 3, [this] {
        if (m_clock.now() - m_progressAt < roundPatience)
            m_queue.holdTurn(m_token, BullQueue::turnLength);
        keepTurn();
    });
}

void PublishRound::rewind(qint64 batch)
{
    const auto job = [batch](Session& session) { return OutboxStore(session).rewindTo(batch); };
    m_database.write(this, job, [this](Result<qint64> count) {
        if (!count)
            return finish(fail(count.error()));
        logWarning("queue",
                   QString("The queue is new, or Redis has lost jobs that it had confirmed; sending %1 postings again")
                       .arg(*count));
        finish(RoundEnd::Progress);
    });
}

void PublishRound::read()
{
    m_reading = true;
    const int limit = static_cast<int>(std::min(batchSize, m_queue.maxDepth() - m_depth - m_jobsInFlight));
    const auto job = [limit, now = m_clock.now(), afterId = m_lastId](Session& session) {
        OutboxStore outbox(session);
        QList<OutboxMessage> messages = outbox.pending(limit, now, afterId);
        return std::pair(std::move(messages), outbox.ledger());
    };
    m_database.read(this, job, [this](Result<std::pair<QList<OutboxMessage>, OutboxLedger>> found) {
        m_reading = false;
        if (!found)
            noteFailure(found.error());
        else if (found->first.isEmpty() || found->second.epoch != m_epoch || found->second.batch > m_lastBatch)
            wrapUp();
        else if (!m_wrappingUp)
            send(std::move(found->first));
        advance();
    });
}

void PublishRound::send(QList<OutboxMessage> messages)
{
    RedisArgs jobs;
    jobs.reserve(static_cast<std::size_t>(messages.size()));
    for (OutboxMessage& message : messages)
        jobs.emplace_back(std::exchange(message.json, {}));
    m_lastId = messages.last().id;
    m_jobsInFlight += messages.size();
    ++m_sending;

    const qint64 batch = ++m_lastBatch;
    m_queue.add(m_token, batch, m_clock.now(), std::move(jobs), this, [this, messages, batch](Result<AddedJobs> added) {
        m_jobsInFlight -= messages.size();
        --m_sending;
        if (!added) {
            noteFailure(added.error());
            return advance();
        }
        m_depth = added->depth;
        if (added->count < messages.size())
            wrapUp();
        if (added->count > 0) {
            mark({messages.first(added->count), batch, m_epoch});
            emit published(added->count);
        }
        advance();
    });
}

void PublishRound::mark(const BatchReceipt& receipt)
{
    ++m_marking;
    const auto job = [receipt](Session& session) {
        OutboxStore(session).markPublished(receipt.messages, receipt.batch, receipt.epoch);
    };
    m_database.write(this, job, [this, receipt](Result<void> marked) {
        --m_marking;
        if (!marked) {
            m_unmarked.push_back(receipt);
            noteFailure(marked.error());
        }
        advance();
    });
}

void PublishRound::noteFailure(const Error& error)
{
    if (!m_failure)
        m_failure = error;
    wrapUp();
}

void PublishRound::finish(const Result<RoundEnd>& end)
{
    m_renewal->stop();
    if (m_hasTurn)
        m_queue.holdTurn(m_token, 0ms);
    emit ended({end, m_unmarked});
}

} // namespace jobwheel

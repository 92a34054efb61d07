#include "store/Database.h"

#include "store/Session.h"

#include <QThread>
#include <condition_variable>
#include <deque>

namespace jobwheel {

class Database::Thread final : public QThread
{
public:
    Thread(DatabaseUrl url, Duration lockTimeout) : m_url(std::move(url)), m_lockTimeout(lockTimeout)
    {
        setObjectName("database");
        start();
    }

    ~Thread() override
    {
        push({});
        wait();
    }

    /// An empty task ends the thread.
    void push(std::function<void(Session&)> task)
    {
        const std::scoped_lock lock(m_mutex);
        m_tasks.push_back(std::move(task));
        m_arrived.notify_one();
    }

private:
    void run() override
    {
        Session session(m_url, m_lockTimeout);
        while (const auto task = take())
            task(session);
    }

    std::function<void(Session&)> take()
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait(lock, [this] { return !m_tasks.empty(); });
        auto task = std::move(m_tasks.front());
        m_tasks.pop_front();
        return task;
    }

    DatabaseUrl m_url;
    Duration m_lockTimeout;
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<std::function<void(Session&)>> m_tasks;
};

Database::Database(DatabaseUrl url, Duration lockTimeout) : m_url(std::move(url)), m_lockTimeout(lockTimeout) {}

Database::~Database() = default;

void Database::submit(Lane lane, QObject* context, std::function<void(Session&)> job, Reply<void> reply)
{
    const bool writes = lane == Lane::Write || lane == Lane::Lease;
    // SQLite has one writer, and an in-memory database belongs to one connection.
    if (m_url.isMemory() || (writes && m_url.dialect == Dialect::Sqlite))
        lane = Lane::Write;
    std::unique_ptr<Thread>& thread = m_threads.at(static_cast<std::size_t>(lane));
    if (!thread)
        thread = std::make_unique<Thread>(m_url, m_lockTimeout);
    thread->push([writes, guard = QPointer<QObject>(context), job = std::move(job),
                  reply = std::move(reply)](Session& session) mutable {
        Result<void> result = session.run(writes, job);
        // Moved, so that what the reply owns is destroyed on the main thread.
        postToMain(guard, [reply = std::move(reply), result = std::move(result)] { reply(result); });
    });
}

} // namespace jobwheel

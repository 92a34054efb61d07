#include "fetch/browser/BrowserPool.h"

#include "base/Worker.h"
#include "fetch/Origin.h"

namespace jobwheel {
namespace {

constexpr Duration browserIdleTime = 30s;
/// Chromium grows as it runs.
constexpr int pagesPerBrowser = 100;

} // namespace

class BrowserPool::Job : public Operation
{
public:
    Job(BrowserPool& pool, HttpRequest request, PageOptions options, QObject* context, Reply<HttpReply> reply)
        : Operation(pool.m_jobs, context), m_pool(pool), m_host(hostKey(request.url)), m_request(std::move(request)),
          m_options(std::move(options)), m_reply(std::move(reply))
    {
    }

    ~Job() override
    {
        if (!m_page) {
            m_pool.m_waiting.remove(this);
            return;
        }
        m_page.reset();
        m_pool.m_busyHosts.removeOne(m_host);
        if (m_browserIsSound)
            m_pool.giveBack(std::move(m_member));
        m_pool.assignSoon();
    }

    [[nodiscard]] const QString& host() const { return m_host; }

    void start(Result<Member> member)
    {
        if (!member)
            return postToMain(this, [this, error = member.error()] { finish(fail(error)); });
        m_member = std::move(*member);
        m_pool.m_busyHosts << m_host;
        m_page.emplace(m_pool.m_clock, *m_member.browser, m_request, m_options,
                       [this](Result<HttpReply> outcome) { finish(std::move(outcome)); });
    }

private:
    void finish(Result<HttpReply> outcome)
    {
        m_browserIsSound =
            outcome || (outcome.error().kind != ErrorKind::Timeout && outcome.error().kind != ErrorKind::Unavailable);
        conclude(m_reply, std::move(outcome));
    }

    BrowserPool& m_pool;
    QString m_host;
    HttpRequest m_request;
    PageOptions m_options;
    Reply<HttpReply> m_reply;
    bool m_browserIsSound = false; ///< Not known of one whose page was cancelled.
    Member m_member;
    std::optional<PageLoad> m_page;
};

BrowserPool::BrowserPool(Clock& clock, const FetchSettings& settings)
    : m_clock(clock), m_program(settings.chromium), m_size(std::max(settings.browserPages, 1)),
      m_mostPerHost(std::max(settings.hostConcurrency, 1)), m_idleTimer(clock.makeTimer())
{
}

BrowserPool::~BrowserPool() = default;

void BrowserPool::render(HttpRequest request, PageOptions options, QObject* context, Reply<HttpReply> reply)
{
    m_waiting.push_back(new Job(*this, std::move(request), std::move(options), context, std::move(reply)));
    assignSoon();
}

// Not at once: when a whole run is cancelled, each page would start a browser for the next one to be destroyed.
void BrowserPool::assignSoon()
{
    if (!std::exchange(m_assignPosted, true))
        postToMain(this, [this] { assign(); });
}

void BrowserPool::assign()
{
    m_assignPosted = false;
    for (auto each = m_waiting.begin(); each != m_waiting.end() && std::cmp_less(m_busyHosts.size(), m_size);) {
        Job* job = *each;
        if (m_busyHosts.count(job->host()) >= m_mostPerHost) {
            ++each;
            continue;
        }
        each = m_waiting.erase(each);
        job->start(take());
    }
}

Result<BrowserPool::Member> BrowserPool::take()
{
    std::erase_if(m_idle, [](const Member& member) { return !member.browser->isRunning(); });
    if (m_idle.empty()) {
        return Browser::launch(m_program, AutomationFlag::Shown).map([](std::unique_ptr<Browser> browser) {
            return Member{std::move(browser)};
        });
    }
    Member member = std::move(m_idle.back());
    m_idle.pop_back();
    return member;
}

void BrowserPool::giveBack(Member member)
{
    if (++member.pagesRendered >= pagesPerBrowser)
        return;
    m_idle.push_back(std::move(member));
    m_idleTimer->start(browserIdleTime, [this] { m_idle.clear(); });
}

} // namespace jobwheel

#pragma once

#include "fetch/Operation.h"
#include "fetch/browser/PageLoad.h"

#include <list>

namespace jobwheel {

/// A few browsers that each render one page at a time, so that a crash or a hang fails one fetch. They are started
/// when needed, reused, and ended when idle.
class BrowserPool : public QObject
{
public:
    BrowserPool(Clock& clock, const FetchSettings& settings);
    ~BrowserPool() override;

    /// Destroying `context` cancels.
    void render(HttpRequest request, PageOptions options, QObject* context, Reply<HttpReply> reply);

private:
    class Job;
    struct Member {
        std::unique_ptr<Browser> browser;
        int pagesRendered = 0;
    };

    void assignSoon();
    void assign();
    Result<Member> take();
    void giveBack(Member member);

    Clock& m_clock;
    QString m_program;
    std::size_t m_size;
    int m_mostPerHost;
    bool m_assignPosted = false;
    std::vector<Member> m_idle;
    std::unique_ptr<Timer> m_idleTimer;
    std::list<Job*> m_waiting;
    QStringList m_busyHosts; ///< One entry for each page being rendered.
    Operations m_jobs;
};

} // namespace jobwheel

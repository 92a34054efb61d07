#include "fetch/CurlLoop.h"

#include <QPointer>

#include <csignal>

namespace jobwheel {
namespace {

constexpr long keptConnections = 128;

bool initialiseCurl()
{
    // With CURLOPT_NOSIGNAL, a peer that hangs up in the middle of a TLS write would otherwise end the process.
    std::signal(SIGPIPE, SIG_IGN);
    return curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}

} // namespace

CurlLoop::CurlLoop()
{
    static const bool initialised = initialiseCurl();
    m_multi = initialised ? curl_multi_init() : nullptr;
    if (m_multi == nullptr)
        qFatal("libcurl cannot be initialised");
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETFUNCTION, &CurlLoop::onSocket);
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERFUNCTION, &CurlLoop::onTimer);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERDATA, this);
    curl_multi_setopt(m_multi, CURLMOPT_MAXCONNECTS, keptConnections);
    m_timer.setSingleShot(true);
    // libcurl does not ask again for a time-out that fired early, as a coarse timer may.
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { act(CURL_SOCKET_TIMEOUT, 0); });
}

CurlLoop::~CurlLoop()
{
    curl_multi_cleanup(m_multi);
}

void CurlLoop::add(CURL* transfer, std::function<void(CURLcode)> done)
{
    m_transfers.emplace(transfer, std::move(done));
    curl_multi_add_handle(m_multi, transfer);
}

void CurlLoop::remove(CURL* transfer)
{
    if (m_transfers.remove(transfer))
        curl_multi_remove_handle(m_multi, transfer);
}

int CurlLoop::onSocket(CURL* /*transfer*/, curl_socket_t socket, int wanted, void* self, void* /*socketData*/)
{
    Watch& watch = static_cast<CurlLoop*>(self)->watchFor(socket);
    watch.read.setEnabled(wanted == CURL_POLL_IN || wanted == CURL_POLL_INOUT);
    watch.write.setEnabled(wanted == CURL_POLL_OUT || wanted == CURL_POLL_INOUT);
    return 0;
}

int CurlLoop::onTimer(CURLM* /*multi*/, long milliseconds, void* self)
{
    QTimer& timer = static_cast<CurlLoop*>(self)->m_timer;
    if (milliseconds < 0)
        timer.stop();
    else
        timer.start(std::chrono::milliseconds(milliseconds));
    return 0;
}

CurlLoop::Watch& CurlLoop::watchFor(curl_socket_t socket)
{
    Watch& watch = m_watches[socket];
    if (!watch.read.isValid()) {
        watch.read.setSocket(socket);
        watch.write.setSocket(socket);
        connect(&watch.read, &QSocketNotifier::activated, this, [this, socket] { act(socket, CURL_CSELECT_IN); });
        connect(&watch.write, &QSocketNotifier::activated, this, [this, socket] { act(socket, CURL_CSELECT_OUT); });
    }
    return watch;
}

void CurlLoop::act(curl_socket_t socket, int events)
{
    int count = 0;
    curl_multi_socket_action(m_multi, socket, events, &count);
    if (long next = -1; !m_timer.isActive() && curl_multi_timeout(m_multi, &next) == CURLM_OK)
        onTimer(m_multi, next, this);

    const QPointer<CurlLoop> alive(this);
    while (alive) {
        const CURLMsg* message = curl_multi_info_read(m_multi, &count);
        if (message == nullptr)
            break;
        CURL* transfer = message->easy_handle;
        const CURLcode code = message->data.result;
        const auto done = m_transfers.take(transfer);
        curl_multi_remove_handle(m_multi, transfer);
        done(code);
    }
}

} // namespace jobwheel

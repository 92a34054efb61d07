#pragma once

#include <QHash>
#include <QSocketNotifier>
#include <QTimer>

#include <curl/curl.h>
#include <functional>
#include <unordered_map>

namespace jobwheel {

/// Drives libcurl's multi-socket interface from the Qt event loop. Its transfers share connections and DNS answers.
class CurlLoop : public QObject
{
public:
    CurlLoop();
    ~CurlLoop() override;

    /// `done` is called from the event loop, never from within libcurl.
    void add(CURL* transfer, std::function<void(CURLcode)> done);
    void remove(CURL* transfer);

private:
    struct Watch {
        QSocketNotifier read{QSocketNotifier::Read};
        QSocketNotifier write{QSocketNotifier::Write};
    };

    static int onSocket(CURL* transfer, curl_socket_t socket, int wanted, void* self, void* socketData);
    static int onTimer(CURLM* multi, long milliseconds, void* self);
    Watch& watchFor(curl_socket_t socket);
    void act(curl_socket_t socket, int events);

    CURLM* m_multi = nullptr;
    QTimer m_timer; ///< Not a Clock's: libcurl reads the real time when it fires.
    /// Kept for the descriptor's next use, so there are never more than the process has had open.
    std::unordered_map<curl_socket_t, Watch> m_watches;
    QHash<CURL*, std::function<void(CURLcode)>> m_transfers;
};

} // namespace jobwheel

#include "fetch/browser/Browser.h"

#include "fetch/FetchSettings.h"

#include <QJsonDocument>

#include <unistd.h>

namespace jobwheel {
namespace {

/// Room for the largest page once it is written as a JSON string.
constexpr qsizetype maxMessageBytes = 3 * maxReplyBytes;

QStringList chromiumArguments(const QString& proxy, AutomationFlag flag)
{
    const QStringList unwantedFeatures{"AutofillServerCommunication",
                                       "BackForwardCache",
                                       "HttpsFirstBalancedModeAutoEnable",
                                       "HttpsUpgrades",
                                       "MediaRouter",
                                       "OptimizationHints",
                                       "Prerender2",
                                       "Translate",
                                       "WebRtcHideLocalIpsWithMdns"};
    QStringList arguments{"--headless",
                          "--remote-debugging-pipe",
                          "--no-first-run",
                          "--no-default-browser-check",
                          "--no-startup-window",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--disable-extensions",
                          "--disable-default-apps",
                          "--disable-domain-reliability",
                          "--disable-breakpad",
                          "--disable-crash-reporter",
                          "--disable-gpu",
                          "--disable-dev-shm-usage",
                          "--mute-audio",
                          "--password-store=basic",
                          "--window-size=1366,900",
                          "--disable-features=" + unwantedFeatures.join(u',')};
    // No way round the proxy: not for loopback, not by DNS, not by UDP.
    arguments << "--proxy-server=" + proxy << "--proxy-bypass-list=<-loopback>"
              << "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
              << "--disable-quic"
              << "--webrtc-ip-handling-policy=disable_non_proxied_udp"
              << "--force-webrtc-ip-handling-policy=disable_non_proxied_udp";
    if (flag == AutomationFlag::Hidden)
        arguments << "--disable-blink-features=AutomationControlled";
    if (::geteuid() == 0)
        arguments << "--no-sandbox"; // Chromium refuses to sandbox root.
    return arguments;
}

} // namespace

Result<std::unique_ptr<Browser>> Browser::launch(const QString& program, AutomationFlag flag)
{
    const Result<QString> path = findChromium(program);
    if (!path)
        return fail(path.error());
    auto browser = std::make_unique<Browser>();
    const Result<void> started = browser->m_deadEnd.listen().and_then(
        [&](const QString& proxy) { return browser->m_process.start(*path, chromiumArguments(proxy, flag)); });
    if (!started)
        return fail(started.error());
    return browser;
}

Browser::Browser() : m_deadEnd(AddressGuard().listedOnly())
{
    // Queued, because a socket must not be destroyed from within its own signal.
    connect(&m_process.pipe(), &QLocalSocket::readyRead, this, &Browser::read, Qt::QueuedConnection);
    connect(
        &m_process.pipe(), &QLocalSocket::disconnected, this,
        [this] { end(m_answered ? QString("Chromium crashed") : "Chromium did not start: " + m_process.lastWords()); },
        Qt::QueuedConnection);
}

Browser::~Browser() = default;

void Browser::call(const QString& session, const char* method, const QJsonObject& parameters, QObject* context,
                   Reply<QJsonObject> reply)
{
    if (m_process.pipe().state() != QLocalSocket::ConnectedState)
        return;
    QJsonObject message{{"id", ++m_lastId}, {"method", QLatin1String(method)}, {"params", parameters}};
    if (!session.isEmpty())
        message.insert("sessionId", session);
    if (reply)
        m_calls.insert(m_lastId, {context, std::move(reply)});
    m_process.pipe().write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\0');
}

void Browser::read()
{
    if (m_ended || m_process.pipe().bytesAvailable() == 0)
        return;
    QByteArrayList pieces = m_process.pipe().readAll().split('\0');
    const QByteArray unfinished = pieces.takeLast();
    const QPointer<Browser> alive(this);
    for (const QByteArray& piece : std::as_const(pieces)) {
        m_partial += piece;
        dispatch(QJsonDocument::fromJson(std::exchange(m_partial, {})).object());
        if (!alive)
            return;
    }
    m_partial += unfinished;
    if (m_partial.size() > maxMessageBytes)
        end("Chromium sent a message that is too large");
}

void Browser::dispatch(const QJsonObject& message)
{
    m_answered = true;
    if (!message.contains(u"id")) {
        emit notified(message[u"sessionId"].toString(), message[u"method"].toString(), message[u"params"].toObject());
        return;
    }
    const auto [context, reply] = m_calls.take(message[u"id"].toInt());
    if (!context)
        return;
    if (message.contains(u"error"))
        reply(fail(ErrorKind::Unavailable, "Chromium failed: " + message[u"error"][u"message"].toString()));
    else
        reply(message[u"result"].toObject());
}

void Browser::end(const QString& reason)
{
    if (!std::exchange(m_ended, true))
        emit ended({ErrorKind::Unavailable, reason});
}

} // namespace jobwheel

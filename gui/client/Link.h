#pragma once

#include "client/LocalService.h"
#include "client/Poll.h"
#include "client/Server.h"
#include "model/ApiMessages.h"

#include <QTimer>

namespace jobwheel::gui {

enum class LinkState { Connecting, Online, Lost, TokenRefused, ServiceDown };

/// The console's tie to one service. It asks for the platforms every second, which tells whether the service is
/// there, and it keeps trying when it is not.
class Link : public QObject
{
    Q_OBJECT
public:
    explicit Link(Server server);

    /// Starts the local service, or starts talking to a remote one with `token`. May be called again.
    void open(const QString& token = {});
    void retry();
    /// After a change: has everything on show fetched again at once.
    void refresh();

    ApiClient& api() { return m_api; }
    [[nodiscard]] const Server& server() const { return m_server; }
    [[nodiscard]] LinkState state() const { return m_state; }
    [[nodiscard]] bool isOnline() const { return m_state == LinkState::Online; }
    [[nodiscard]] const QString& problem() const { return m_problem; }
    /// Unset until the service has answered once.
    [[nodiscard]] std::optional<Instant> lastHeard() const { return m_lastHeard; }
    [[nodiscard]] const QList<PlatformStatus>& platforms() const { return m_platforms; }

signals:
    void stateChanged();
    void platformsChanged();
    /// Time for the page on show to fetch again. Only while online.
    void ticked();

private:
    void tick();
    void receive(Result<PlatformList> list);
    void setState(LinkState state, const QString& problem = {});

    Server m_server;
    ApiClient m_api;
    Poll<PlatformList> m_heartbeat;
    std::unique_ptr<LocalService> m_service;
    QTimer m_ticker;
    QTimer m_pause; ///< Runs before another try at what is unlikely to mend at once.
    LinkState m_state = LinkState::Connecting;
    QString m_problem;
    std::optional<Instant> m_lastHeard;
    QList<PlatformStatus> m_platforms;
};

} // namespace jobwheel::gui

#pragma once

#include "fetch/browser/Browser.h"

namespace jobwheel {

/// What a tab calls itself. Left empty, it is what Chromium says unprompted.
struct BrowserIdentity {
    bool withoutHeadless = false; ///< "Chrome" in place of "HeadlessChrome".
    QString suffix;
};

/// A page with cookies, cache and a guarding proxy of its own, all of which end with it.
class Tab : public QObject
{
    Q_OBJECT
public:
    /// `browser` must outlive the tab.
    Tab(Browser& browser, AddressGuard guard);
    ~Tab() override;

    /// Ends in `opened` or `failed`.
    void open(const BrowserIdentity& identity);

    /// An error in answer to a call with a `then` is reported as `failed`.
    void call(const char* method, const QJsonObject& parameters = {},
              std::function<void(const QJsonObject&)> then = {});
    /// For calls that a navigation may overtake.
    void tryCall(const char* method, const QJsonObject& parameters, Reply<QJsonObject> reply);

    [[nodiscard]] const QString& mainFrame() const { return m_target; }
    [[nodiscard]] const GuardProxy& proxy() const { return m_proxy; }

signals:
    void opened();
    void failed(const jobwheel::Error& reason);
    void notified(const QString& method, const QJsonObject& parameters);

private:
    void attach(const BrowserIdentity& identity);
    void introduce(const BrowserIdentity& identity, const QJsonObject& version);
    void route(const QString& session, const QString& method, const QJsonObject& parameters);

    Browser& m_browser;
    GuardProxy m_proxy;
    QString m_context;
    QString m_target;
    QString m_session; ///< Until there is one, calls go to the browser.
};

} // namespace jobwheel

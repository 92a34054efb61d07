#include "fetch/browser/Tab.h"

#include "base/Worker.h"

#include <QJsonArray>

namespace jobwheel {

Tab::Tab(Browser& browser, AddressGuard guard) : m_browser(browser), m_proxy(std::move(guard))
{
    connect(&browser, &Browser::notified, this, &Tab::route);
    connect(&browser, &Browser::ended, this, &Tab::failed);
}

Tab::~Tab()
{
    if (!m_context.isEmpty())
        m_browser.call({}, "Target.disposeBrowserContext", {{"browserContextId", m_context}});
}

void Tab::open(const BrowserIdentity& identity)
{
    const Result<QString> proxy = m_proxy.listen();
    if (!proxy)
        return postToMain(this, [this, error = proxy.error()] { emit failed(error); });
    call("Target.createBrowserContext", {{"proxyServer", *proxy}, {"proxyBypassList", "<-loopback>"}},
         [this, identity](const QJsonObject& context) {
             m_context = context[u"browserContextId"].toString();
             call("Browser.setDownloadBehavior", {{"behavior", "deny"}, {"browserContextId", m_context}});
             call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", m_context}},
                  [this, identity](const QJsonObject& target) {
                      m_target = target[u"targetId"].toString();
                      attach(identity);
                  });
         });
}

void Tab::attach(const BrowserIdentity& identity)
{
    call("Target.attachToTarget", {{"targetId", m_target}, {"flatten", true}},
         [this, identity](const QJsonObject& attached) {
             m_session = attached[u"sessionId"].toString();
             call("Inspector.enable");
             call("Browser.getVersion", {}, [this, identity](const QJsonObject& version) {
                 introduce(identity, version);
                 emit opened();
             });
         });
}

void Tab::introduce(const BrowserIdentity& identity, const QJsonObject& version)
{
    if (!identity.withoutHeadless && identity.suffix.isEmpty())
        return;
    QString agent = (version[u"userAgent"].toString() + u' ' + identity.suffix).trimmed();
    if (identity.withoutHeadless)
        agent.replace("HeadlessChrome", "Chrome");
    // Setting a User-Agent drops the client hints unless they are given again.
    const QString major = version[u"product"].toString().section(u'/', 1).section(u'.', 0, 0);
    const QJsonObject hints{{"brands", QJsonArray{QJsonObject{{"brand", "Chromium"}, {"version", major}}}},
                            {"platform", "Linux"},
                            {"platformVersion", ""},
                            {"architecture", ""},
                            {"model", ""},
                            {"mobile", false}};
    call("Emulation.setUserAgentOverride", {{"userAgent", agent}, {"userAgentMetadata", hints}});
}

void Tab::call(const char* method, const QJsonObject& parameters, std::function<void(const QJsonObject&)> then)
{
    if (!then)
        return m_browser.call(m_session, method, parameters);
    tryCall(method, parameters, [this, then = std::move(then)](const Result<QJsonObject>& answer) {
        if (answer)
            then(*answer);
        else
            emit failed(answer.error());
    });
}

void Tab::tryCall(const char* method, const QJsonObject& parameters, Reply<QJsonObject> reply)
{
    m_browser.call(m_session, method, parameters, this, std::move(reply));
}

void Tab::route(const QString& session, const QString& method, const QJsonObject& parameters)
{
    if (session.isEmpty() || session != m_session)
        return;
    if (method == u"Inspector.targetCrashed")
        emit failed({ErrorKind::Unavailable, "The page crashed Chromium"});
    else if (method == u"Page.javascriptDialogOpening")
        call("Page.handleJavaScriptDialog", {{"accept", true}});
    else
        emit notified(method, parameters);
}

} // namespace jobwheel

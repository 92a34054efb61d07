#pragma once

#include "fetch/browser/ChromiumProcess.h"
#include "fetch/browser/GuardProxy.h"

#include <QJsonObject>
#include <QPointer>

namespace jobwheel {

/// Whether pages can see that the browser is driven by a program, in `navigator.webdriver`.
enum class AutomationFlag { Shown, Hidden };

/// Headless Chromium, spoken to over the DevTools pipe. It may be destroyed from within its own answers and signals.
class Browser : public QObject
{
    Q_OBJECT
public:
    /// `program` as for findChromium. Calls may follow at once.
    static Result<std::unique_ptr<Browser>> launch(const QString& program, AutomationFlag flag);

    Browser();
    ~Browser() override;

    [[nodiscard]] bool isRunning() const { return !m_ended; }

    /// `session` is empty for the browser itself. There is no answer once the browser has ended.
    void call(const QString& session, const char* method, const QJsonObject& parameters, QObject* context = nullptr,
              Reply<QJsonObject> reply = {});

signals:
    void notified(const QString& session, const QString& method, const QJsonObject& parameters);
    void ended(const jobwheel::Error& reason);

private:
    void read();
    void dispatch(const QJsonObject& message);
    void end(const QString& reason);

    /// Takes the traffic that belongs to no page, so that Chromium cannot call home.
    GuardProxy m_deadEnd;
    ChromiumProcess m_process;
    QByteArray m_partial;
    int m_lastId = 0;
    bool m_answered = false;
    bool m_ended = false;
    QHash<int, std::pair<QPointer<QObject>, Reply<QJsonObject>>> m_calls;
};

} // namespace jobwheel

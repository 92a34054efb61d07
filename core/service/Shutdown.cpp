#include "service/Shutdown.h"

#include "base/Log.h"
#include "base/Worker.h"

namespace jobwheel {

void Shutdown::add(const char* aim, Duration limit, Step step)
{
    m_steps.push_back({aim, limit, std::move(step)});
}

void Shutdown::run(std::function<void()> finished)
{
    m_finished = std::move(finished);
    runNext();
}

void Shutdown::runNext()
{
    m_context = std::make_unique<QObject>();
    if (m_steps.empty())
        return std::exchange(m_finished, {})();
    const Planned planned = std::move(m_steps.front());
    m_steps.pop_front();
    // Posted to the step's context, so that only the first call counts.
    const auto done = [this, context = QPointer<QObject>(m_context.get())] {
        postToMain(context, [this] { runNext(); });
    };
    const auto giveUp = [done, aim = planned.aim](const QString& why) {
        logWarning("shutdown", QStringLiteral("Could not %1: %2").arg(QLatin1String(aim), why));
        done();
    };
    try {
        planned.step(m_context.get(), done);
        m_clock.after(planned.limit, m_context.get(),
                      [giveUp, limit = planned.limit] { giveUp("not done within " + formatDuration(limit)); });
    } catch (const std::exception& failure) {
        giveUp(QString::fromUtf8(failure.what()));
    }
}

} // namespace jobwheel

#include "service/ReadyProbe.h"

#include "base/Log.h"

namespace jobwheel {

ReadyProbe::ReadyProbe(Clock& clock, QObject* context, std::function<void(Readiness)> reply)
    : QObject(context), m_reply(std::move(reply))
{
    clock.after(3s, this, [this] { answer(); });
}

Reply<void> ReadyProbe::expect(const QString& name)
{
    m_checks.append({name, false, "No answer within 3 s"});
    ++m_open;
    return [this, index = m_checks.size() - 1](Result<void> outcome) {
        m_checks[index].ok = outcome.has_value();
        m_checks[index].message = outcome ? QString() : withoutSecrets(outcome.error().message);
        if (--m_open == 0)
            answer();
    };
}

void ReadyProbe::answer()
{
    deleteLater();
    if (const auto reply = std::exchange(m_reply, {}))
        reply({std::all_of(m_checks.cbegin(), m_checks.cend(), [](const ReadyCheck& check) { return check.ok; }),
               m_checks});
}

} // namespace jobwheel

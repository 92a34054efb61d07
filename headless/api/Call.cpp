#include "api/Call.h"

namespace jobwheel {

Call::Call(std::function<void(const ApiReply&)> send, QObject* connection)
    : QObject(connection), m_send(std::move(send))
{
}

void Call::answer(const ApiReply& reply)
{
    if (!m_send)
        return;
    deleteLater();
    std::exchange(m_send, {})(reply);
}

Reply<ApiReply> Call::thenSend()
{
    return then<ApiReply>([this](const ApiReply& reply) { answer(reply); });
}

} // namespace jobwheel

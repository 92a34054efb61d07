#pragma once

#include "client/ApiClient.h"

namespace jobwheel::gui {

/// A question that is asked again and again: at most one request is under way, and an overtaken one is dropped.
template <typename T>
class Poll
{
public:
    Poll(ApiClient& api, Reply<T> receive) : m_api(api), m_receive(std::move(receive)) {}

    /// Does nothing while the last request is unanswered, so a slow server is not buried.
    void fetch(const Route& route)
    {
        if (!m_request)
            restart(route);
    }

    void restart(const Route& route)
    {
        m_request = std::make_unique<QObject>();
        m_api.get<T>(route, m_request.get(), [this](Result<T> result) {
            m_request.release()->deleteLater();
            m_receive(std::move(result));
        });
    }

    void cancel() { m_request.reset(); }
    [[nodiscard]] bool isBusy() const { return m_request != nullptr; }

private:
    ApiClient& m_api;
    Reply<T> m_receive;
    std::unique_ptr<QObject> m_request;
};

} // namespace jobwheel::gui

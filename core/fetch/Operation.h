#pragma once

#include <QObject>
#include <QSet>

#include <utility>

namespace jobwheel {

/// The operations that a service has in flight. Declare it as the last member, so that they end before what they use.
class Operations
{
public:
    Operations() = default;
    Q_DISABLE_COPY_MOVE(Operations)
    ~Operations() { cancelAll(); }

    [[nodiscard]] qsizetype size() const { return m_running.size(); }

    void cancelAll()
    {
        while (!m_running.isEmpty())
            delete *m_running.begin();
    }

private:
    friend class Operation;
    QSet<QObject*> m_running;
};

/// Asynchronous work that is destroyed, and so cancelled, with either its caller's context or its service.
class Operation : public QObject
{
public:
    Operation(Operations& service, QObject* context) : QObject(context), m_service(service)
    {
        m_service.m_running.insert(this);
    }
    ~Operation() override { m_service.m_running.remove(this); }

protected:
    /// Ends the operation and then answers, so that the answer is free to destroy the context or the service.
    template <typename Callback, typename Outcome>
    void conclude(Callback& reply, Outcome outcome)
    {
        const Callback answer = std::move(reply);
        delete this;
        answer(std::move(outcome));
    }

private:
    Operations& m_service;
};

} // namespace jobwheel

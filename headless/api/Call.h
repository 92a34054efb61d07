#pragma once

#include "api/ApiReply.h"
#include "base/JsonReader.h"

#include <QObject>

namespace jobwheel {

/// One request that has passed the guards. It is the context for its handler's work, and is destroyed when the client
/// hangs up, which cancels that work.
class Call final : public QObject
{
public:
    Call(std::function<void(const ApiReply&)> send, QObject* connection);

    QString argument; ///< What stood for the `{name}` in the route's path.
    QByteArray query;
    QByteArray body;  ///< For a route that takes a file.
    QJsonObject json; ///< For a route that takes JSON. No body at all is an empty object.

    /// Only the first answer counts.
    void answer(const ApiReply& reply);
    void answer(const Error& error) { answer(errorReply(error)); }

    /// Expires with the call, and may be asked on any thread.
    [[nodiscard]] std::weak_ptr<void> lifetime() const { return m_lifetime; }

    template <typename T>
    [[nodiscard]] Result<T> jsonAs() const
    {
        return fromJson<T>(json, UnknownKeys::Refuse);
    }

    /// Answers an error, and hands a value to `next`.
    template <typename T, typename Next>
    Reply<T> then(Next next)
    {
        return [this, next = std::move(next)](Result<T> result) {
            if (result)
                next(std::move(*result));
            else
                answer(result.error());
        };
    }

    /// Answers an error, or the value as JSON.
    template <typename T>
    Reply<T> thenAnswer(int status = 200)
    {
        return then<T>([this, status](const T& value) { answer(jsonReply(status, value)); });
    }

    /// Answers an error, or a reply that was made elsewhere.
    Reply<ApiReply> thenSend();

    /// Answers an error, or 204.
    template <typename T>
    Reply<T> thenAnswerEmpty()
    {
        return [this](Result<T> result) { answer(result ? ApiReply{204} : errorReply(result.error())); };
    }

private:
    std::function<void(const ApiReply&)> m_send;
    std::shared_ptr<void> m_lifetime = std::make_shared<char>();
};

} // namespace jobwheel

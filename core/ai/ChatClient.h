#pragma once

#include "ai/AiSettings.h"
#include "fetch/HttpClient.h"

#include <QJsonObject>

namespace jobwheel {

/// Two messages and the JSON Schema that the answer must follow.
struct ChatQuestion {
    QString instructions;
    QString data;
    QJsonObject schema;
};

struct ChatOutcome {
    Result<QString> content;
    std::optional<qint64> tokens; ///< What it cost, a failure too. Unset if that is not known.
};

/// Speaks to an OpenAI-compatible chat completions endpoint. Retries what may pass, and rests one that keeps failing.
class ChatClient : public QObject
{
public:
    /// Includes the tokens that a reasoning model spends before it answers.
    static constexpr int longestAnswerTokens = 4000;

    ChatClient(Clock& clock, AiSettings settings);

    [[nodiscard]] QByteArray requestBody(const ChatQuestion& question) const;
    void send(const QByteArray& body, std::function<void(ChatOutcome)> reply);

private:
    void attempt(const QByteArray& body, int retriesMade, const std::function<void(ChatOutcome)>& reply);
    ChatOutcome conclude(const Result<HttpReply>& outcome);

    Clock& m_clock;
    AiSettings m_settings;
    int m_failuresInARow = 0;
    Instant m_restingUntil;
    Error m_lastFailure;
    HttpClient m_http;
};

} // namespace jobwheel

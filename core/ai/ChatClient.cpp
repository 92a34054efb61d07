#include "ai/ChatClient.h"

#include "base/JsonReader.h"
#include "base/Log.h"
#include "base/Text.h"
#include "base/Worker.h"
#include "fetch/RetryPolicy.h"

#include <QJsonDocument>
#include <QStringBuilder>

namespace jobwheel {
namespace {

constexpr int mostChatRetries = 3;
constexpr Duration firstChatRetry = 1s;
constexpr Duration longestChatRetry = 1min;
constexpr int failuresBeforeRest = 3;
constexpr Duration shortestRest = 1min;
constexpr qsizetype largestCompletion = 1 << 20;

QUrl completionsUrl(QUrl base)
{
    const QString suffix = QStringLiteral("/chat/completions");
    const QString path = base.adjusted(QUrl::StripTrailingSlash).path();
    base.setPath(path.endsWith(suffix) ? path : (path == u"/" ? QString() : path) + suffix);
    return base;
}

QString quotedFromEndpoint(const QString& text)
{
    return shortened(withoutSecrets(printable(text)).simplified(), 300);
}

/// A 429 that waiting does not cure.
bool isOutOfCredit(const HttpReply& reply)
{
    return QJsonDocument::fromJson(reply.body)[u"error"][u"code"].toString() == u"insufficient_quota";
}

Error endpointError(const HttpReply& reply, const QString& key)
{
    const QJsonValue error = QJsonDocument::fromJson(reply.body)[u"error"];
    QString said = error.isString() ? error.toString() : error[u"message"].toString();
    if (!key.isEmpty())
        said.replace(key, QStringLiteral("***"));
    QString message = QStringLiteral("The AI endpoint answered %1").arg(reply.status);
    if (!said.isEmpty())
        message += u": " % quotedFromEndpoint(said);
    if (reply.status == 401 || reply.status == 403)
        message += u" (check JOBWHEEL_AI_KEY)";
    else if (reply.isGone())
        message += u" (check JOBWHEEL_AI_URL and JOBWHEEL_AI_MODEL)";
    return {reply.status == 429 ? ErrorKind::RateLimited : ErrorKind::HttpStatus, message, {}};
}

ChatOutcome readCompletion(const QByteArray& body)
{
    const QJsonDocument completion = QJsonDocument::fromJson(body);
    const qint64 total = completion[u"usage"][u"total_tokens"].toInteger();
    const auto tokens = total > 0 ? std::optional(total) : std::nullopt;
    const auto unusable = [&](const QString& why) { return ChatOutcome{fail(ErrorKind::Unavailable, why), tokens}; };

    const QJsonValue choice = completion[u"choices"][0];
    const QString finish = choice[u"finish_reason"].toString();
    if (const QString refusal = choice[u"message"][u"refusal"].toString(); !refusal.isEmpty())
        return unusable(u"The model refused: " % quotedFromEndpoint(refusal));
    if (finish == u"content_filter")
        return unusable("The AI endpoint's content filter withheld the answer");
    if (finish == u"length")
        return unusable("The model's answer was cut off");
    if (!choice[u"message"][u"content"].isString())
        return unusable("The AI endpoint's reply is no chat completion (check JOBWHEEL_AI_URL)");
    return {choice[u"message"][u"content"].toString(), tokens};
}

} // namespace

ChatClient::ChatClient(Clock& clock, AiSettings settings)
    : m_clock(clock), m_settings(std::move(settings)), m_http(clock)
{
}

QByteArray ChatClient::requestBody(const ChatQuestion& question) const
{
    const QJsonObject format{{"name", "job_posting"}, {"strict", true}, {"schema", question.schema}};
    // No temperature: reasoning models refuse one, and the cache keeps an answer steady.
    const QJsonObject body{{"model", m_settings.model},
                           {"messages", QJsonArray{QJsonObject{{"role", "system"}, {"content", question.instructions}},
                                                   QJsonObject{{"role", "user"}, {"content", question.data}}}},
                           {"response_format", QJsonObject{{"type", "json_schema"}, {"json_schema", format}}},
                           {"max_completion_tokens", longestAnswerTokens}};
    return QJsonDocument(body).toJson(QJsonDocument::Compact);
}

void ChatClient::send(const QByteArray& body, std::function<void(ChatOutcome)> reply)
{
    if (m_clock.now() < m_restingUntil)
        postToMain(this, [reply = std::move(reply), error = m_lastFailure] { reply({fail(error), 0}); });
    else
        attempt(body, 0, reply);
}

void ChatClient::attempt(const QByteArray& body, int retriesMade, const std::function<void(ChatOutcome)>& reply)
{
    HttpRequest request{.url = completionsUrl(m_settings.url),
                        .method = HttpMethod::Post,
                        .body = body,
                        .headers = {{"Content-Type", "application/json"}, {"Accept", "application/json"}},
                        .followRedirects = false};
    if (!m_settings.key.isEmpty())
        request.headers.append({"Authorization", "Bearer " + m_settings.key.toUtf8()});

    const SendOptions options{.timeout = m_settings.timeout, .maxBytes = largestCompletion};
    m_http.send(request, options, this, [this, body, retriesMade, reply](Result<HttpReply> outcome) {
        // A request that timed out may still be charged for, so it is not sent again.
        const bool curable = outcome ? !isOutOfCredit(*outcome) : outcome.error().kind != ErrorKind::Timeout;
        const Duration pause = (outcome ? retryAfter(*outcome, m_clock.now()) : std::nullopt)
                                   .value_or(backoff(firstChatRetry, retriesMade));
        if (isTransient(outcome) && curable && retriesMade < mostChatRetries && pause <= longestChatRetry)
            m_clock.after(pause, this, [this, body, retriesMade, reply] { attempt(body, retriesMade + 1, reply); });
        else
            reply(conclude(outcome));
    });
}

ChatOutcome ChatClient::conclude(const Result<HttpReply>& outcome)
{
    if (outcome && outcome->isSuccess()) {
        m_failuresInARow = 0;
        return readCompletion(outcome->body);
    }
    m_lastFailure = outcome ? endpointError(*outcome, m_settings.key)
                            : Error{outcome.error().kind, u"The AI endpoint: " % outcome.error().message, {}};
    const auto asked = outcome ? retryAfter(*outcome, m_clock.now()) : std::nullopt;
    // 400 and 413 may be about this one page, which must not keep the others from their turn.
    const bool aboutPage = outcome && (outcome->status == 400 || outcome->status == 413);
    if (!aboutPage && (++m_failuresInARow >= failuresBeforeRest || asked > longestChatRetry)) {
        const Duration rest = std::max(shortestRest, asked.value_or(0ms));
        m_restingUntil = m_clock.now() + rest;
        logWarning("ai", m_lastFailure.message % u"; no request for " % formatDuration(rest));
    }
    const bool mayHaveCost = !outcome && outcome.error().kind != ErrorKind::Network;
    return {fail(m_lastFailure), mayHaveCost ? std::nullopt : std::optional<qint64>(0)};
}

} // namespace jobwheel

#pragma once

#include "ai/AiSettings.h"
#include "support/TestSite.h"

#include <QJsonObject>

namespace jobwheel::test {

/// A chat completions endpoint on loopback. Like OpenAI's, it refuses a wrong key, a malformed request, and a strict
/// schema with an optional property or room for other ones.
class ChatServer
{
public:
    static constexpr int tokensCharged = 900;

    ChatServer();

    static SiteReply completion(const QJsonObject& message, const QString& finishReason = "stop");
    static SiteReply failure(int status, const QString& code, const QString& message);

    [[nodiscard]] AiSettings settings() const;
    [[nodiscard]] qsizetype requestCount() const { return site.requests().size(); }
    [[nodiscard]] QJsonObject lastRequest() const;
    /// The properties of the last request's schema, sorted.
    [[nodiscard]] QStringList lastAskedFields() const;

    QJsonObject answer;      ///< What the model says; asked fields that it lacks are null.
    QList<SiteReply> script; ///< Replies to give first.
    bool holds = false;
    TestSite site;

private:
    SiteReply respond(const SiteRequest& request);
};

} // namespace jobwheel::test

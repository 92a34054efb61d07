#include "ai/ChatServer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace jobwheel::test {
namespace {

const char* const chatKey = "sk-test-4f9a1c";

SiteReply chatJson(int status, const QJsonObject& body)
{
    return {QJsonDocument(body).toJson(), status, {{"Content-Type", "application/json"}}};
}

bool isStrictSchema(const QJsonValue& format)
{
    const QJsonValue schema = format["json_schema"]["schema"];
    QStringList required = schema["required"].toVariant().toStringList();
    required.sort();
    const QJsonObject properties = schema["properties"].toObject();
    return format["type"] == "json_schema" && format["json_schema"]["strict"] == true &&
           !format["json_schema"]["name"].toString().isEmpty() && schema["type"] == "object" &&
           schema["additionalProperties"] == false && required == properties.keys() &&
           std::all_of(properties.begin(), properties.end(),
                       [](const QJsonValue& property) { return !property["type"].isUndefined(); });
}

} // namespace

ChatServer::ChatServer()
{
    site.on("/v1/chat/completions", [this](const SiteRequest& request) { return respond(request); });
}

SiteReply ChatServer::completion(const QJsonObject& message, const QString& finishReason)
{
    QJsonObject whole{{"role", "assistant"}, {"content", QJsonValue::Null}, {"refusal", QJsonValue::Null}};
    for (const QString& key : message.keys())
        whole[key] = message[key];
    const QJsonObject choice{{"index", 0}, {"message", whole}, {"finish_reason", finishReason}};
    const QJsonObject usage{
        {"prompt_tokens", tokensCharged - 100}, {"completion_tokens", 100}, {"total_tokens", tokensCharged}};
    return chatJson(200, {{"id", "chatcmpl-1"},
                          {"object", "chat.completion"},
                          {"model", "test-model"},
                          {"choices", QJsonArray{choice}},
                          {"usage", usage}});
}

SiteReply ChatServer::failure(int status, const QString& code, const QString& message)
{
    return chatJson(status, {{"error", QJsonObject{{"message", message}, {"type", code}, {"code", code}}}});
}

AiSettings ChatServer::settings() const
{
    return {.url = QUrl(site.url("/v1/")), .key = QString::fromLatin1(chatKey), .model = "test-model"};
}

QJsonObject ChatServer::lastRequest() const
{
    return QJsonDocument::fromJson(site.requests().last().body).object();
}

QStringList ChatServer::lastAskedFields() const
{
    return lastRequest().value("response_format")["json_schema"]["schema"]["properties"].toObject().keys();
}

SiteReply ChatServer::respond(const SiteRequest& request)
{
    const QByteArray key = request.header("Authorization").mid(QByteArray("Bearer ").size());
    if (key != chatKey)
        return failure(401, "invalid_api_key", "Incorrect API key provided: " + QString::fromUtf8(key));
    const QJsonDocument body = QJsonDocument::fromJson(request.body);
    if (request.method != "POST" || request.header("Content-Type") != "application/json" ||
        body["model"] != "test-model" || body["messages"].toArray().isEmpty() ||
        !isStrictSchema(body["response_format"]))
        return failure(400, "invalid_request_error", "Invalid request");
    if (!script.isEmpty())
        return script.takeFirst();

    QJsonObject said = answer;
    for (const QString& field : body["response_format"]["json_schema"]["schema"]["properties"].toObject().keys()) {
        if (!said.contains(field))
            said[field] = QJsonValue::Null;
    }
    SiteReply reply = completion({{"content", QString::fromUtf8(QJsonDocument(said).toJson())}});
    reply.hold = holds;
    return reply;
}

} // namespace jobwheel::test

#pragma once

#include "base/JsonReader.h"
#include "markup/JsonDocument.h"

namespace jobwheel {

QJsonValue jsonValueOf(JsonNode node);

template <typename T>
void readStoredJson(JsonNode node, T& out, JsonReading& reading)
{
    if constexpr (std::is_same_v<T, QString>) {
        out = node.isNull() ? QString() : node.text();
    } else if constexpr (JsonRecord<T>) {
        if (!node.isObject())
            return reading.refuse(QStringLiteral("must be an object"));
        forEachField(out, [&](std::string_view name, auto& member) {
            if (const JsonNode given = node[name]; given.exists()) {
                reading.path.push_back(name);
                readStoredJson(given, member, reading);
                reading.path.pop_back();
            }
        });
    } else if constexpr (requires { out.emplace_back(); }) {
        out.clear();
        for (const JsonNode element : node.items())
            readStoredJson(element, out.emplace_back(), reading);
    } else if constexpr (requires { out.has_value(); }) {
        node.isNull() ? out.reset() : readStoredJson(node, out.emplace(), reading);
    } else {
        readJson(jsonValueOf(node), out, reading);
    }
}

/// As fromJsonText(), for records that we wrote ourselves. Qt's parser is ten times slower over their long texts.
template <JsonRecord T>
Result<T> fromStoredJson(const QByteArray& bytes)
{
    const Result<JsonDocument> document = JsonDocument::parse(bytes);
    T record;
    JsonReading reading;
    readStoredJson(document ? document->root() : JsonNode(), record, reading);
    if (reading.error)
        return fail(*reading.error);
    return record;
}

} // namespace jobwheel

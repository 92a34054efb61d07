#include "store/StoredJson.h"

namespace jobwheel {

QJsonValue jsonValueOf(JsonNode node)
{
    if (node.isNull())
        return {};
    if (node.isTrue() || node.isFalse())
        return node.isTrue();
    if (node.isArray()) {
        QJsonArray array;
        for (const JsonNode element : node.values())
            array.append(jsonValueOf(element));
        return array;
    }
    if (node.isObject()) {
        QJsonObject object;
        for (const std::string_view key : node.keys())
            object.insert(QString::fromUtf8(QByteArrayView(key)), jsonValueOf(node[key]));
        return object;
    }
    if (node.bytes().data() != nullptr)
        return node.text();
    const std::optional<qint64> whole = node.integer();
    return whole ? QJsonValue(*whole) : QJsonValue(node.number());
}

} // namespace jobwheel

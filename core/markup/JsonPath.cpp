#include "markup/JsonPath.h"

#include <QRegularExpression>

#include <charconv>

namespace jobwheel {

Result<JsonPath> JsonPath::parse(const QString& text)
{
    static const QRegularExpression step(R"re(\G(?|(?:^|\.)([^.\[\]]+)|\[(\d+|\*)\]|\['([^']*)'\]|\["([^"]*)"\]))re");
    QString rest = text.trimmed();
    if (rest == u"$" || rest.startsWith(u"$.") || rest.startsWith(u"$["))
        rest.remove(0, 1);
    JsonPath path;
    for (qsizetype at = 0; at < rest.size();) {
        const auto match = step.match(rest, at);
        if (!match.hasMatch())
            return fail(ErrorKind::InvalidInput, QString("is not a JSON path from \"%1\" on").arg(rest.mid(at)));
        path.m_steps.push_back(match.captured(1).toStdString());
        at = match.capturedEnd();
    }
    return path;
}

std::vector<JsonNode> JsonPath::select(JsonNode start) const
{
    std::vector<JsonNode> nodes{start};
    for (const std::string& step : m_steps) {
        std::size_t index = 0;
        const bool isIndex = std::from_chars(step.data(), step.data() + step.size(), index).ec == std::errc();
        std::vector<JsonNode> below;
        for (const JsonNode& node : nodes) {
            if (step == "*") {
                const auto values = node.values();
                below.insert(below.end(), values.begin(), values.end());
            } else if (node.isArray() && isIndex) {
                if (const auto values = node.values(); index < values.size())
                    below.push_back(values[index]);
            } else if (const JsonNode value = node[step]; value.exists()) {
                below.push_back(value);
            }
        }
        nodes = std::move(below);
    }
    return nodes;
}

} // namespace jobwheel

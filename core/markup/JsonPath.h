#pragma once

#include "markup/JsonDocument.h"

#include <string>

namespace jobwheel {

/// A path such as `$.data.jobs[*]`, `offices[0].name` or `['odd key']`.
class JsonPath
{
public:
    static Result<JsonPath> parse(const QString& text);

    /// The values that exist at this path below `start`.
    [[nodiscard]] std::vector<JsonNode> select(JsonNode start) const;

private:
    std::vector<std::string> m_steps; ///< A key, an index or `*`.
};

} // namespace jobwheel

#pragma once

#include "base/JsonReader.h"
#include "model/Source.h"

namespace jobwheel {

/// A source's `options` as a typed struct. An error names its field as `options.NAME`.
template <typename Options>
Result<Options> optionsAs(const QJsonObject& options, UnknownKeys unknownKeys = UnknownKeys::Ignore)
{
    return fromJson<Options>(options, unknownKeys).map_error([](const Error& error) {
        return Error{ErrorKind::InvalidInput, "In \"options\", " + error.message, "options." + error.field};
    });
}

} // namespace jobwheel

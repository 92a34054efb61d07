#include "normalize/Wording.h"

#include "base/JsonWriter.h"
#include "normalize/Normalizer.h"

namespace jobwheel {

QByteArray normalizeWording(WordingKind /*kind*/, const QString& text, const QString& country, Instant now)
{
    return toJson(normalize({.externalId = "1", .title = text, .postedAt = text}, {.country = country, .now = now})
                      .value_or(Posting{}));
}

} // namespace jobwheel

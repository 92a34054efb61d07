#pragma once

#include "markup/MarkupDocument.h"
#include "model/Http.h"
#include "platforms/custom/SiteRecipe.h"

namespace jobwheel {

/// A reply in a custom site's format.
struct SiteDocument {
    QByteArray body;
    JsonDocument json;
    MarkupDocument markup;
    SiteNode top;
    QUrl base;
    QString titleWords; ///< An HTML page's title without what numbers it, so that a list's pages have the same.
    QString damage;

    static Result<SiteDocument> parse(const HttpReply& reply, SiteFormat format);

    /// Whether it is a short notice of an error or of maintenance.
    [[nodiscard]] bool speaksOfOutage() const;
};

} // namespace jobwheel

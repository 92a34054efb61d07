#pragma once

#include "model/Http.h"

#include <optional>

namespace jobwheel {

struct DetectedBoard {
    QString platform;
    QUrl url; ///< The board's own address, which may differ from the page that embeds or links it.
};

/// From the address alone.
std::optional<DetectedBoard> detectFromUrl(const QUrl& url);

/// From what the address served: a feed, a sitemap, an embedded board, a feed link, JobPosting data, job links.
std::optional<DetectedBoard> detectFromPage(const HttpReply& page);

} // namespace jobwheel

#pragma once

#include "markup/JsonDocument.h"

#include <QJsonObject>

namespace jobwheel {

/// Many Workday boards state at most this total, and start again from the top beyond it.
constexpr qint64 workdayCap = 2000;

/// How to reach all of a capped search: one narrower search for each value of one facet.
struct FacetSplit {
    QList<QJsonObject> searches; ///< Each is an `appliedFacets`. Empty if no facet covers every job.
    qint64 total = 0;            ///< The true number of jobs, by the facets' counts.
};

FacetSplit splitByFacet(JsonNode facets, const QJsonObject& applied);

} // namespace jobwheel

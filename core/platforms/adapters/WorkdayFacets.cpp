#include "platforms/adapters/WorkdayFacets.h"

#include <QJsonArray>

namespace jobwheel {
namespace {

struct WorkdayFacet {
    QString parameter;
    QStringList ids;
    qint64 sum = 0;
    qint64 largest = 0;
};

void flattenFacets(JsonNode nodes, QList<WorkdayFacet>& facets)
{
    constexpr qint64 largestCount = 100'000'000;
    for (const JsonNode& node : nodes.items()) {
        if (!node["facetParameter"].exists())
            continue;
        WorkdayFacet facet{node["facetParameter"].text()};
        for (const JsonNode& value : node["values"].items()) {
            const qint64 count = std::clamp<qint64>(value["count"].integer().value_or(0), 0, largestCount);
            if (count == 0 || !value["id"].exists())
                continue;
            facet.ids << value["id"].text();
            facet.sum += count;
            facet.largest = std::max(facet.largest, count);
        }
        facets << facet;
        flattenFacets(node["values"], facets);
    }
}

/// A job has one value of these facets, so their counts add up to the board; it may have many places.
qint64 totalByFacets(const QList<WorkdayFacet>& facets)
{
    static const QStringList singleValued{"jobFamilyGroup", "workerSubType", "timeType"};
    qint64 exact = 0;
    qint64 bound = 0;
    for (const WorkdayFacet& facet : facets) {
        if (singleValued.contains(facet.parameter))
            exact = std::max(exact, facet.sum);
        if (facet.sum >= workdayCap && (bound == 0 || facet.sum < bound))
            bound = facet.sum;
    }
    return exact >= workdayCap ? exact : bound;
}

} // namespace

FacetSplit splitByFacet(JsonNode facets, const QJsonObject& applied)
{
    QList<WorkdayFacet> candidates;
    flattenFacets(facets, candidates);
    // An applied facet goes on counting its other values.
    candidates.removeIf([&](const WorkdayFacet& facet) { return applied.contains(facet.parameter); });
    FacetSplit split{.total = totalByFacets(candidates)};
    candidates.removeIf([&](const WorkdayFacet& facet) {
        return facet.ids.size() < 2 || facet.sum < std::max(split.total, workdayCap);
    });

    // Best is a facet that needs no further split and lists no job twice.
    const auto cost = [](const WorkdayFacet& facet) {
        return std::pair(std::max(facet.largest, workdayCap - 1), facet.sum);
    };
    const auto best = std::min_element(candidates.cbegin(), candidates.cend(),
                                       [&](const auto& one, const auto& other) { return cost(one) < cost(other); });
    for (const QString& id : best == candidates.cend() ? QStringList() : best->ids) {
        QJsonObject search = applied;
        search[best->parameter] = QJsonArray{id};
        split.searches << search;
    }
    return split;
}

} // namespace jobwheel

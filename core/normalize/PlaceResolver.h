#pragma once

#include "normalize/Place.h"
#include "normalize/PlaceParts.h"

namespace jobwheel {

/// Parts "London, Paris" into two places, and keeps "Paris, Texas" as one.
QList<QList<PlacePart>> groupIntoPlaces(const QList<PlacePart>& parts);

/// In "San Carlos or San Diego, CA" the first town takes its country from the second.
bool leansOnNextPlace(const QList<PlacePart>& place, const QList<PlacePart>& next);

/// Chooses the country in which the names of one place agree best, and gives each name its role there.
Place resolvePlace(const QList<PlacePart>& parts, const PlaceHints& hints);

/// "ST MAURICE" and "leeds" with capitals as in a name; mixed case stays as written.
QString asPlaceName(const QString& written);

} // namespace jobwheel

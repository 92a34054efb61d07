#pragma once

#include "markup/Element.h"

#include <QByteArray>

namespace jobwheel {

/// The page's microdata items of one schema.org type as a JSON-LD array, so that one reader serves both notations.
QByteArray microdataAsJsonLd(Element root, const QString& type);

} // namespace jobwheel

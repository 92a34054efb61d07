#pragma once

#include "markup/Element.h"

#include <QByteArray>

namespace jobwheel {

/// The page's microdata and RDFa items of one schema.org type as a JSON-LD array, so that one reader serves all three.
QByteArray microdataAsJsonLd(Element root, const QString& type);

} // namespace jobwheel

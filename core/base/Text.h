#pragma once

#include <QString>
#include <QUrl>

namespace jobwheel {

/// One line that cannot steer a terminal: control and direction-override characters become spaces.
QString printable(QString text);

/// At most `length` characters, ending in an ellipsis if cut.
QString shortened(const QString& text, qsizetype length);

bool isWebUrl(const QUrl& url);

} // namespace jobwheel

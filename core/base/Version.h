#pragma once

#include <QString>

namespace jobwheel {

QString programVersion();
QString programCommit();

/// Changes whenever the code or data that reads postings does.
QString parserVersion();

} // namespace jobwheel

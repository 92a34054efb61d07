#pragma once

#include <QString>

namespace jobwheel {

QString programVersion();
QString programCommit();

} // namespace jobwheel

#include "base/Version.h"

#include "BuildStamp.h"

namespace jobwheel {

QString programVersion()
{
    return QStringLiteral(JOBWHEEL_VERSION);
}

QString programCommit()
{
    return QStringLiteral(JOBWHEEL_COMMIT);
}

QString parserVersion()
{
    return QStringLiteral(JOBWHEEL_PARSER);
}

} // namespace jobwheel

#include "cli/Command.h"

namespace jobwheel::cli {

void failUsage(const QString& message)
{
    throw CommandEnd{ExitCode::BadUsage, message};
}

void failWork(const QString& message)
{
    throw CommandEnd{ExitCode::Failed, message};
}

void failWith(const Error& error)
{
    if (error.kind == ErrorKind::InvalidInput)
        failUsage(error.message);
    failWork(error.message);
}

} // namespace jobwheel::cli

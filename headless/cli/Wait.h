#pragma once

#include "cli/Command.h"

#include <QEventLoop>

namespace jobwheel::cli {

/// Calls `start(context, reply)` and runs the event loop until the reply comes; an error ends the command.
/// Commands run outside the event loop, so they read from top to bottom. Never call this from a handler.
template <typename T, typename Start>
T waitFor(Start&& start)
{
    std::optional<Result<T>> outcome;
    QEventLoop loop;
    start(&loop, Reply<T>([&](Result<T> result) {
        outcome = std::move(result);
        loop.quit();
    }));
    while (!outcome)
        loop.exec();
    return orFail(std::move(*outcome));
}

} // namespace jobwheel::cli

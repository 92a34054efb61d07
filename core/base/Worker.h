#pragma once

#include "base/Result.h"

#include <QObject>
#include <QPointer>

#include <functional>
#include <memory>

namespace jobwheel {

/// From any thread: runs `action` on the main thread's next turn, unless `context` is gone by then.
void postToMain(QPointer<QObject> context, std::function<void()> action);

/// Answers on the next turn, so that a caller is never re-entered by its own call.
template <typename T>
void replyLater(QObject* context, Reply<T> reply, std::type_identity_t<Result<T>> result)
{
    postToMain(context, [reply = std::move(reply), result = std::move(result)]() mutable { reply(std::move(result)); });
}

void startOnWorker(std::function<void()> work);

/// Returns once all work given to startOnWorker has ended.
void waitForWorkers();

/// Runs `work` on a worker thread and hands its result to `reply`. `work` must own all that it touches.
template <typename T>
void runOnWorker(QObject* context, std::function<Result<T>()> work, Reply<T> reply)
{
    startOnWorker([guard = QPointer<QObject>(context), work = std::move(work), reply = std::move(reply)]() mutable {
        auto result = std::make_shared<Result<T>>(fail(ErrorKind::Internal, {}));
        try {
            *result = std::exchange(work, {})();
        } catch (const std::exception& exception) {
            *result = fail(ErrorKind::Internal, QString::fromUtf8(exception.what()));
        }
        postToMain(guard, [result, reply = std::move(reply)] { reply(std::move(*result)); });
    });
}

} // namespace jobwheel

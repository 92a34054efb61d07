#include "base/Worker.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace jobwheel {

void postToMain(QPointer<QObject> context, std::function<void()> action)
{
    // The context is looked at only on the main thread, which is where it is destroyed.
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [context = std::move(context), action = std::move(action)] {
            if (context)
                action();
        },
        Qt::QueuedConnection);
}

void startOnWorker(std::function<void()> work)
{
    QThreadPool::globalInstance()->start(std::move(work));
}

void waitForWorkers()
{
    QThreadPool::globalInstance()->waitForDone();
}

} // namespace jobwheel

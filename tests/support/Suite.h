#pragma once

#include "base/Result.h"

#include <QEventLoop>
#include <QTest>
#include <QTimer>

#include <functional>
#include <memory>

namespace jobwheel::test {

/// How long a test waits for something that must happen. Generous, because it is never a measure of speed.
constexpr int patienceMs = 60'000;

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// `program [CLASS [QTEST ARGUMENTS]]` runs one class, or all of them.
int runSuites(QStringList arguments);

QString sourcePath(const QString& relative);
QString programPath(const QString& name);
QByteArray readFile(const QString& path);

/// A recording of a real site, such as "ats/lever/15five_postings.json". Recordings are not part of the project.
QString capturePath(const QString& relative);
bool haveCaptures();

/// Turns the event loop until `condition` holds; false if it never does.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Calls `start(context, reply)` and turns the event loop until the reply comes.
template <typename T, typename Start>
Result<T> await(Start&& start)
{
    std::optional<Result<T>> outcome;
    QEventLoop loop;
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    start(&loop, Reply<T>([&](Result<T> result) {
        outcome = std::move(result);
        loop.quit();
    }));
    if (!outcome)
        loop.exec();
    return outcome ? std::move(*outcome) : Result<T>(fail(ErrorKind::Internal, "The test got no reply"));
}

} // namespace jobwheel::test

#define JOBWHEEL_TEST(Class)                                                                                           \
    static const bool registered##Class =                                                                              \
        ::jobwheel::test::registerSuite(#Class, [] { return std::make_unique<Class>(); });

#define SKIP_WITHOUT_CAPTURES()                                                                                        \
    if (!::jobwheel::test::haveCaptures())                                                                             \
    QSKIP("The recordings are not here; JOBWHEEL_CAPTURES names their folder")

/// Like QVERIFY for a Result, printing its error.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& verified = (result);                                                                               \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().message));                          \
    } while (false)

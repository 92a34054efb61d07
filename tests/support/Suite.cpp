#include "support/Suite.h"

#include <QDeadlineTimer>
#include <QDir>

#include <map>

namespace jobwheel::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(QString::fromLatin1(name), std::move(make)).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no test class %s", qPrintable(wanted));
        return 2;
    }
    // Attaching gdb for a stack trace would make a crash take minutes.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relative)
{
    return QStringLiteral(JOBWHEEL_SOURCE_DIR "/") + relative;
}

QString programPath(const QString& name)
{
    return QStringLiteral(JOBWHEEL_BINARY_DIR "/") + name;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QString capturePath(const QString& relative)
{
    return qEnvironmentVariable("JOBWHEEL_CAPTURES", sourcePath("../shared/captures")) + u'/' + relative;
}

bool haveCaptures()
{
    return QDir(capturePath("ats")).exists();
}

bool eventually(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(patienceMs);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QTest::qWait(5);
    }
    return true;
}

} // namespace jobwheel::test

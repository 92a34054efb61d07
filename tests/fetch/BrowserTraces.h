#pragma once

#include "base/Worker.h"
#include "support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace jobwheel::test {

/// While it lives, browsers put their profiles in its folder, which also marks their processes as this test's.
class BrowserTraces
{
public:
    BrowserTraces() { qputenv("TMPDIR", m_folder.path().toLocal8Bit()); }
    ~BrowserTraces()
    {
        waitForWorkers();
        if (m_before.isEmpty())
            qunsetenv("TMPDIR");
        else
            qputenv("TMPDIR", m_before);
    }

    [[nodiscard]] QStringList profiles() const
    {
        return QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    [[nodiscard]] QList<int> processes() const
    {
        QList<int> found;
        for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            QFile commandLine("/proc/" + id + "/cmdline");
            if (commandLine.open(QIODevice::ReadOnly) && commandLine.readAll().contains(m_folder.path().toLocal8Bit()))
                found << id.toInt();
        }
        return found;
    }

    [[nodiscard]] bool vanish() const
    {
        return eventually([&] { return profiles().isEmpty() && processes().isEmpty(); });
    }

private:
    QByteArray m_before = qgetenv("TMPDIR");
    QTemporaryDir m_folder{QDir::tempPath() + "/jw-XXXXXX"};
};

} // namespace jobwheel::test

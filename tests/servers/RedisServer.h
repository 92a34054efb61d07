#pragma once

#include "servers/ChildProcess.h"

#include <QTemporaryDir>

namespace jobwheel::test {

/// A real Redis on loopback that keeps nothing unless told to SAVE. It runs from construction.
class RedisServer
{
public:
    explicit RedisServer(QStringList extraArguments = {});

    void start();
    void stop();
    void restart();
    void signal(int number) { m_process->signal(number); }

    [[nodiscard]] quint16 port() const { return m_port; }
    [[nodiscard]] QString url() const;
    /// What redis-cli prints, trimmed.
    QString command(const QStringList& arguments) const;

private:
    QTemporaryDir m_folder;
    QStringList m_extraArguments;
    quint16 m_port = freePort();
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace jobwheel::test

#pragma once

#include "base/Result.h"

#include <QLocalSocket>
#include <QStringList>

#include <sys/types.h>

namespace jobwheel {

/// The full path of `configured`, or of the Chromium on PATH. The error says what to install.
Result<QString> findChromium(const QString& configured);

/// Chromium with a fresh profile. Its processes and its profile end with this object, or with this program however
/// that ends.
class ChromiumProcess : public QObject
{
public:
    ChromiumProcess() = default;
    ~ChromiumProcess() override;

    Result<void> start(const QString& program, const QStringList& arguments);

    /// Carries the DevTools protocol.
    [[nodiscard]] QLocalSocket& pipe() { return m_pipe; }

    /// The line of its error output that best explains an early end, or empty.
    [[nodiscard]] QString lastWords();

private:
    pid_t m_warden = 0;
    QLocalSocket m_pipe;
    QLocalSocket m_lifeline;
    QByteArray m_errorOutput;
};

} // namespace jobwheel

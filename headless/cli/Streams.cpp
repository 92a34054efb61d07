#include "cli/Streams.h"

#include "base/Log.h"
#include "base/Text.h"
#include "cli/Command.h"
#include "cli/Table.h"

#include <QFile>
#include <QStringBuilder>

#include <cerrno>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace jobwheel::cli {
namespace {

constexpr qsizetype largestInput = 64 << 20;

/// After a failed read or write. A parent may have left the descriptor non-blocking.
bool mayTryAgain(int descriptor, short event)
{
    pollfd wanted{descriptor, event, 0};
    return errno == EINTR || (errno == EAGAIN && (poll(&wanted, 1, -1) >= 0 || errno == EINTR));
}

bool writeAll(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = write(descriptor, bytes.data(), static_cast<std::size_t>(bytes.size()));
        if (written >= 0)
            bytes = bytes.sliced(written);
        else if (!mayTryAgain(descriptor, POLLOUT))
            return false;
    }
    return true;
}

QByteArray readChunk(int descriptor, const QString& name)
{
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    for (;;) {
        const ssize_t size = read(descriptor, chunk.data(), static_cast<std::size_t>(chunk.size()));
        if (size >= 0)
            return chunk.first(size);
        if (!mayTryAgain(descriptor, POLLIN))
            failWork(u"Cannot read " % name % u": " % qt_error_string(errno));
    }
}

QByteArray printableLines(const QString& text)
{
    QByteArray bytes;
    for (const QString& line : text.split(u'\n'))
        bytes += printable(line).toUtf8() + '\n';
    return bytes;
}

QByteArray lineWiper()
{
    return terminalWidth(STDERR_FILENO) > 0 ? QByteArray("\r\x1b[K") : QByteArray();
}

} // namespace

void writeData(QByteArrayView bytes)
{
    if (writeAll(STDOUT_FILENO, bytes))
        return;
    if (errno == EPIPE)
        throw CommandEnd{ExitCode::Success, {}};
    failWork(u"Cannot write the output: " % qt_error_string(errno));
}

void print(const QString& text)
{
    writeData(printableLines(text));
}

void tell(const QString& text)
{
    writeAll(STDERR_FILENO, lineWiper() + printableLines(withoutSecrets(text)));
}

QByteArray readInputChunk()
{
    return readChunk(STDIN_FILENO, "standard input");
}

QByteArray readInput(const QString& path)
{
    QFile file(path);
    if (path != u"-" && !file.open(QIODevice::ReadOnly))
        failUsage(u"Cannot open " % path % u": " % file.errorString());
    QByteArray bytes;
    for (;;) {
        const QByteArray chunk = file.isOpen() ? readChunk(file.handle(), path) : readInputChunk();
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
        if (bytes.size() > largestInput)
            failWork(QStringLiteral("The input is larger than the limit of %1 MB").arg(largestInput >> 20));
    }
}

int terminalWidth(int descriptor)
{
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col > 0 ? size.ws_col : 80;
}

QString counted(qint64 count, const QString& noun)
{
    return QString::number(count) % u' ' % noun % (count == 1 ? u"" : u"s");
}

void ProgressLine::show(const QString& text)
{
    const int width = terminalWidth(STDERR_FILENO);
    if (width == 0 || text == std::exchange(m_shown, text))
        return;
    writeAll(STDERR_FILENO, lineWiper() + cutToWidth(printable(withoutSecrets(text)), width - 1).toUtf8());
}

} // namespace jobwheel::cli

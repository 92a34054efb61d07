#include "fetch/browser/ChromiumProcess.h"

#include "base/Text.h"
#include "base/Worker.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace jobwheel {
namespace {

// A killed program cleans up nothing, so a shell in a session of its own does it: its input is the lifeline, which
// the kernel closes when this program ends. The folders that Chromium writes to all lie within the profile.
constexpr const char* wardenScript = R"sh(
trap : HUP INT TERM PIPE
profile=$(mktemp -d "${TMPDIR:-/tmp}/jobwheel-XXXXXX") || exit
HOME=$profile TMPDIR=$profile XDG_CONFIG_HOME=$profile XDG_CACHE_HOME=$profile XDG_DATA_HOME=$profile \
    setsid "$@" --user-data-dir="$profile/data" </dev/null &
browser=$!
exec 3<&- 4>&- 2>/dev/null
read -r _
kill -KILL "$browser" "-$browser"
wait
for _ in 1 2 3 4 5; do rm -rf "$profile" && break; sleep 0.2; done
)sh";

constexpr qsizetype keptErrorBytes = 8192;

/// Gives `ours` one end of a new socket pair and returns the other, numbered above all that it will be copied to.
int pairWith(QLocalSocket& ours)
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return -1;
    ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
    ours.setSocketDescriptor(ends[0]);
    const int theirs = ::fcntl(ends[1], F_DUPFD_CLOEXEC, 5);
    ::close(ends[1]);
    return theirs;
}

std::vector<char*> nullEnded(QByteArrayList& words)
{
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// Only what it needs: the service's own environment holds passwords, and Chromium runs strangers' code.
QByteArrayList chromiumEnvironment()
{
    QByteArrayList entries{"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"};
    for (const char* name : {"PATH", "TMPDIR", "LANG", "TZ", "LD_LIBRARY_PATH"}) {
        if (qEnvironmentVariableIsSet(name))
            entries << QByteArray(name) + '=' + qgetenv(name);
    }
    return entries;
}

/// Returns 0 or an errno value.
int spawnWarden(pid_t& process, QByteArrayList words, int lifeline, int devTools)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, lifeline, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, lifeline, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, devTools, 3);
    posix_spawn_file_actions_adddup2(&actions, devTools, 4);
    posix_spawn_file_actions_addclosefrom_np(&actions, 5);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    QByteArrayList environment = chromiumEnvironment();
    const int problem =
        posix_spawn(&process, "/bin/sh", &actions, &attributes, nullEnded(words).data(), nullEnded(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

} // namespace

Result<QString> findChromium(const QString& configured)
{
    const QStringList names =
        configured.isEmpty()
            ? QStringList{"chromium", "chromium-browser", "google-chrome-stable", "google-chrome"}
            : QStringList{configured.contains(u'/') ? QFileInfo(configured).absoluteFilePath() : configured};
    for (const QString& name : names) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    return fail(ErrorKind::Unavailable,
                QString("Chromium was not found %1. Install it (on Debian: apt install chromium), or name the program "
                        "in JOBWHEEL_CHROMIUM.")
                    .arg(configured.isEmpty() ? QString("on PATH") : "at " + configured));
}

ChromiumProcess::~ChromiumProcess()
{
    m_pipe.abort();
    m_lifeline.abort();
    if (m_warden == 0)
        return;
    startOnWorker([warden = m_warden] {
        while (::waitpid(warden, nullptr, 0) < 0 && errno == EINTR) {
        }
    });
}

Result<void> ChromiumProcess::start(const QString& program, const QStringList& arguments)
{
    QByteArrayList words{"sh", "-c", wardenScript, "jobwheel-warden", program.toLocal8Bit()};
    for (const QString& argument : arguments)
        words << argument.toLocal8Bit();

    const int lifeline = pairWith(m_lifeline);
    const int devTools = pairWith(m_pipe);
    const int problem = lifeline < 0 || devTools < 0 ? errno : spawnWarden(m_warden, words, lifeline, devTools);
    ::close(lifeline);
    ::close(devTools);
    if (problem != 0)
        return fail(ErrorKind::Unavailable, "Chromium cannot be started: " + qt_error_string(problem));
    connect(&m_lifeline, &QLocalSocket::readyRead, this,
            [this] { m_errorOutput = (m_errorOutput + m_lifeline.readAll()).right(keptErrorBytes); });
    return {};
}

QString ChromiumProcess::lastWords()
{
    m_lifeline.waitForReadyRead(0);
    const QStringList lines = QString::fromLocal8Bit(m_errorOutput).split(u'\n', Qt::SkipEmptyParts);
    const QStringList fatal = lines.filter(u"FATAL");
    return shortened(printable(fatal.isEmpty() ? lines.value(lines.size() - 1) : fatal.first()), 300);
}

} // namespace jobwheel

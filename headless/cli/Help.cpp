#include "cli/Help.h"

#include <QStringBuilder>

namespace jobwheel::cli {
namespace {

constexpr qsizetype helpWidth = 79;
constexpr qsizetype helpIndent = 26;

QString helpEntry(const QString& term, const QString& meaning)
{
    const QString start = u"  " % term % u"  ";
    const QString lead =
        start.size() <= helpIndent ? start.leftJustified(helpIndent) : u"  " % term % u'\n' % QString(helpIndent, u' ');
    return lead % wrapped(meaning, helpIndent) % u'\n';
}

} // namespace

QString wrapped(const QString& text, qsizetype indent)
{
    QString result;
    qsizetype column = indent;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (column > indent && column + 1 + word.size() > helpWidth) {
            result += u'\n' % QString(indent, u' ');
            column = indent;
        }
        const QString spaced = column > indent ? u' ' + word : word;
        result += spaced;
        column += spaced.size();
    }
    return result;
}

QString overviewHelp(const QList<Command>& commands)
{
    QString text = QStringLiteral("Usage: jobwheel COMMAND [ARGUMENTS]\n\nCommands:\n");
    for (const Command& command : commands)
        text += helpEntry(command.name, command.summary);
    return text % u"\nOptions:\n" % helpEntry("-h, --help", "Describe the program, or the command before it") %
           helpEntry("-V, --version", "Print the version") %
           u"\nSettings come from the environment: DATABASE_URL, REDIS_URL and others.\nSee \"man jobwheel\".";
}

QString commandHelp(const Command& command)
{
    const QString usage = u"Usage: jobwheel " % command.name % (command.flags.isEmpty() ? u" " : u" [OPTIONS] ");
    QString text = QString(usage % command.operands).trimmed() % u"\n\n" %
                   wrapped(command.summary % u". " % command.details) % u"\n\nOptions:\n";
    for (const Flag& flag : command.flags)
        text += helpEntry(QString(u"--" % flag.name % u' ' % flag.valueName).trimmed(), flag.help);
    return QString(text % helpEntry("-h, --help", "Print this help")).trimmed();
}

} // namespace jobwheel::cli

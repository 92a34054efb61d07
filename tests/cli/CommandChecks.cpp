#include "cli/CommandChecks.h"

#include <QJsonDocument>

namespace jobwheel::test {

QByteArray greenhouseListing(const QStringList& titles)
{
    QJsonArray jobs;
    for (const QString& title : titles) {
        const qsizetype id = jobs.size() + 1;
        jobs.append(QJsonObject{{"id", id},
                                {"title", title},
                                {"absolute_url", QStringLiteral("https://larkfield.example/jobs/%1").arg(id)},
                                {"location", QJsonObject{{"name", "Leeds, United Kingdom"}}},
                                {"content", "&lt;p&gt;Join a friendly school.&lt;/p&gt;"}});
    }
    return QJsonDocument(QJsonObject{{"jobs", jobs}, {"meta", QJsonObject{{"total", jobs.size()}}}}).toJson();
}

QStringList fieldOfLines(const QByteArray& lines, const QString& field)
{
    QStringList values;
    for (const QByteArray& line : lines.split('\n').first(lines.count('\n')))
        values << QJsonDocument::fromJson(line)[field].toVariant().toString();
    values.sort();
    return values;
}

CommandOutput runScript(const QString& script, const QStringList& arguments, const Environment& settings)
{
    ChildProcess shell;
    shell.setProcessEnvironment(programEnvironment(settings));
    shell.start("bash", QStringList{"-c", script, programPath("jobwheel")} + arguments);
    shell.closeWriteChannel();
    const int exitCode = shell.waitForExit();
    return {exitCode, shell.readAllStandardOutput(), shell.readAllStandardError()};
}

} // namespace jobwheel::test

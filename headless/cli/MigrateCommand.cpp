#include "cli/Commands.h"
#include "cli/Node.h"
#include "cli/Streams.h"
#include "store/DatabaseCopy.h"
#include "store/Migrations.h"

#include <QStringBuilder>

namespace jobwheel::cli {
namespace {

void applySchema(const Settings& settings)
{
    Database database(settings.database, settings.schedule.lockTimeout);
    const int applied = waitFor<int>([&](QObject* context, Reply<int> reply) {
        database.write(
            context, [](Session& session) { return migrate(session); }, std::move(reply));
    });
    print(
        QStringLiteral("Applied %1; the schema of %2 is at version %3.")
            .arg(counted(applied, "migration"), settings.database.describe(), QString::number(latestSchemaVersion())));
}

void copyInto(const DatabaseUrl& target, const QString& originUrl)
{
    const auto origin = DatabaseUrl::parse(originUrl);
    if (!origin)
        failUsage(u"--from: " % origin.error().message);
    addSecret(origin->password);

    ProgressLine progress;
    const QList<CopiedTable> tables = orFail(copyDatabase(*origin, target, [&](const CopiedTable& table) {
        progress.show(u"Copying " % table.name % u": " % counted(table.rows, "row"));
    }));
    progress.show({});
    QStringList lines{u"Copied " % origin->describe() % u" to " % target.describe() % u':'};
    for (const CopiedTable& table : tables)
        lines << u"  " % table.name % u": " % counted(table.rows, "row");
    print(lines.join(u'\n'));
}

ExitCode runMigrate(const Arguments& arguments)
{
    const Settings settings = commandSettings();
    if (arguments.has("from"))
        copyInto(settings.database, arguments.value("from"));
    else
        applySchema(settings);
    return ExitCode::Success;
}

} // namespace

Command migrateCommand()
{
    return {.name = "migrate",
            .summary = "Apply the schema, or copy another database in",
            .details = "Works on the database that DATABASE_URL names.",
            .flags = {{"from", "URL",
                       "Also copy everything from this database, which is left as it is. The target must hold no "
                       "sources or postings"}},
            .run = runMigrate};
}

} // namespace jobwheel::cli

#include "store/Migrations.h"

#include <QDir>
#include <QRegularExpression>

namespace jobwheel {

namespace {

constexpr int migrationLock = 1;

QStringList migrationFiles()
{
    return QDir(":/migrations").entryList(QDir::Files, QDir::Name);
}

int schemaVersion(Session& session)
{
    const QString exists =
        session.dialect() == Dialect::Sqlite
            ? u"SELECT 1 FROM sqlite_master WHERE name = 'schema_migrations'"_qs
            : u"SELECT 1 FROM pg_tables WHERE tablename = 'schema_migrations' AND schemaname = current_schema()"_qs;
    if (!session.first<int>(exists))
        return 0;
    const int version = session.first<int>("SELECT MAX(version) FROM schema_migrations").value_or(0);
    if (version > latestSchemaVersion())
        abortJob(ErrorKind::InvalidInput,
                 QStringLiteral("The database has schema %1, but this Jobwheel knows only up to %2; upgrade Jobwheel")
                     .arg(version)
                     .arg(latestSchemaVersion()));
    return version;
}

void applyMigration(Session& session, const QString& name)
{
    static const QRegularExpression comment("^--.*$", QRegularExpression::MultilineOption);
    QFile file(":/migrations/" + name);
    if (!file.open(QIODevice::ReadOnly))
        abortJob(ErrorKind::Internal, "Cannot read the migration " + name);
    for (const QString& statement : QString::fromUtf8(file.readAll()).remove(comment).split(";\n")) {
        if (!statement.trimmed().isEmpty())
            session.executeOnce(statement);
    }
}

} // namespace

int latestSchemaVersion()
{
    return static_cast<int>(migrationFiles().size());
}

int migrate(Session& session)
{
    session.lockExclusively(migrationLock);
    const int current = schemaVersion(session);
    if (current == 0)
        session.executeOnce("CREATE TABLE schema_migrations (version INTEGER PRIMARY KEY, applied_at BIGINT NOT NULL)");
    const QStringList files = migrationFiles();
    for (int version = current + 1; version <= files.size(); ++version) {
        applyMigration(session, files[version - 1]);
        session.execute("INSERT INTO schema_migrations (version, applied_at) VALUES (?, {now})", {version});
    }
    return latestSchemaVersion() - current;
}

void requireCurrentSchema(Session& session)
{
    const int current = schemaVersion(session);
    if (current < latestSchemaVersion())
        abortJob(ErrorKind::InvalidInput,
                 QStringLiteral("The database has schema %1, but this Jobwheel needs %2; run `jobwheel migrate`")
                     .arg(current)
                     .arg(latestSchemaVersion()));
}

} // namespace jobwheel

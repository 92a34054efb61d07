#include "servers/Databases.h"

#include "base/Hash.h"
#include "servers/PostgresServer.h"

#include <QTest>

namespace jobwheel::test {

void databaseKinds(std::initializer_list<DatabaseKind> kinds)
{
    constexpr std::array names{"memory", "file", "postgres"};
    QTest::addColumn<DatabaseKind>("databaseKind");
    for (const DatabaseKind kind : kinds)
        QTest::newRow(names.at(static_cast<std::size_t>(kind))) << kind;
}

QString freshDatabaseUrl(DatabaseKind kind)
{
    static const QTemporaryDir folder;
    if (kind == DatabaseKind::Postgres)
        return PostgresServer::shared().freshDatabaseUrl();
    return "sqlite:" + (kind == DatabaseKind::Memory ? u":memory:"_qs : folder.filePath(randomId() + ".db"));
}

} // namespace jobwheel::test

#pragma once

#include <QString>

namespace jobwheel::test {

enum class DatabaseKind { Memory, File, Postgres };

/// Adds the column "databaseKind" with a row for each kind. Call it from a `_data()` function, or from
/// `initTestCase_data()` to run a whole class on each.
void databaseKinds(std::initializer_list<DatabaseKind> kinds = {DatabaseKind::Memory, DatabaseKind::File,
                                                                DatabaseKind::Postgres});

/// The URL of a new, empty database, which lasts until the program ends.
QString freshDatabaseUrl(DatabaseKind kind);

} // namespace jobwheel::test

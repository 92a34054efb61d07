#pragma once

#include "base/Result.h"
#include "store/DatabaseUrl.h"

namespace jobwheel {

struct CopiedTable {
    QString name;
    qint64 rows = 0;
};

/// Copies everything from one database into another that holds no sources or postings, all or nothing, applying the
/// schema to the target first. The origin is read as one snapshot and is not changed. Blocks until done.
Result<QList<CopiedTable>> copyDatabase(const DatabaseUrl& from, const DatabaseUrl& to,
                                        const std::function<void(const CopiedTable&)>& progress = {});

} // namespace jobwheel

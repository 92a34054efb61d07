#pragma once

#include "demo/DemoSchools.h"

namespace jobwheel {

/// How one platform serves a board. In the paths, SLUG stands for the school's.
struct BoardFormat {
    QString platform;
    QString addressPath; ///< Of the board's public address.
    QString listPath;    ///< What the adapter asks for.
    QByteArray contentType;
    QByteArray (*write)(const DemoSchool& school, const QList<DemoJob>& jobs);
    bool hasJobPages = false; ///< The adapter also reads /jobs/ID.
};

const QList<BoardFormat>& boardFormats();

/// A school's own page, with schema.org data for each job.
QByteArray careersPage(const DemoSchool& school, const QList<DemoJob>& jobs);

/// A page that is empty until its script has fetched `contentPath`.
QByteArray scriptedShell(const QString& contentPath);

} // namespace jobwheel

#pragma once

// What the command line's tests share: a board to scrape, and ways to look at a command's outcome.

#include "servers/ServiceProcess.h"
#include "support/Suite.h"

namespace jobwheel::test {

/// A Greenhouse listing of the made-up board "larkfield", with ids from 1.
QByteArray greenhouseListing(const QStringList& titles);

inline const QString larkfieldUrl = "https://boards.greenhouse.io/larkfield";
inline const QString larkfieldPath = "/v1/boards/larkfield/jobs";

/// One field of each JSON line, sorted.
QStringList fieldOfLines(const QByteArray& lines, const QString& field);

/// Runs a bash script, in which "$0" is the program and `arguments` follow.
CommandOutput runScript(const QString& script, const QStringList& arguments = {}, const Environment& settings = {});

} // namespace jobwheel::test

#define VERIFY_EXIT(output, code) QVERIFY2((output).exitCode == (code), (output).err.constData())
#define VERIFY_HOLDS(bytes, part) QVERIFY2((bytes).contains(part), (bytes).constData())

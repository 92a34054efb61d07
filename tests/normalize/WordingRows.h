#pragma once

#include "normalize/Wording.h"

#include <QJsonObject>

namespace jobwheel::test {

/// 2026-06-01T09:30:00Z, from which the tests' relative dates count.
constexpr Instant wordingTime = fromEpochMs(1'780'306'200'000);

struct WordingRow {
    const char* country;
    const char* text;
    const char* expected; ///< The values of the keys under test, parted by "|"; those at the end may be left out.
};

/// Adds one data row for each. The expected values are model-labelled.
void addWordingRows(std::initializer_list<WordingRow> rows);
void checkWordingRow(WordingKind kind, const QStringList& keys);

QJsonObject wordingOf(WordingKind kind, const QString& text, const QString& country);

/// An object's values in the form of WordingRow::expected.
QString valuesOf(const QJsonObject& object, const QStringList& keys);

} // namespace jobwheel::test

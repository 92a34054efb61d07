#pragma once

#include <QMap>
#include <QString>

#include <array>
#include <optional>

namespace jobwheel {

class Session;
struct Posting;

/// A database of an earlier schema has its index built anew when it is migrated.
constexpr int searchIndexSchema = 6;

/// Metres from the Earth's centre along three axes. Distances in whole numbers come out alike in both databases.
using EarthPoint = std::array<qint64, 3>;
constexpr double earthRadiusMetres = 6'371'009;

EarthPoint earthPointAt(double latitude, double longitude);

/// What one posting is found and sorted by.
struct SearchEntry {
    explicit SearchEntry(const Posting& posting);

    QByteArray tokens; ///< UTF-8.
    QString title;
    QString employer;
    QString place;
    std::optional<qint64> yearlyPay;
    std::optional<EarthPoint> point;
};

/// By the id of the posting's row. An entry replaces an earlier one.
void indexPostings(Session& session, const QMap<qint64, const SearchEntry*>& entries);

void unindexPostings(Session& session, const QList<qint64>& ids);

/// From the stored postings.
void rebuildSearchIndex(Session& session);

/// Such a table is not copied to another database, but rebuilt there.
bool isSearchIndexTable(const QString& name);

} // namespace jobwheel

#pragma once

#include "model/Posting.h"
#include "normalize/Gazetteer.h"
#include "normalize/Tokens.h"

namespace jobwheel {

/// One name in a location text, with all that it can mean.
struct PlacePart {
    QString name;
    QList<GazetteerEntry> meanings;
    QString postalCode;       ///< Set instead of a name.
    QString impliedCountry;   ///< By the form of a postcode, or by a name such as "Fairfax County".
    bool startsPlace = false; ///< It follows a semicolon, a slash or an "or".
    qsizetype begin = 0;
    qsizetype end = 0;

    /// A name that the gazetteer lacks, and so perhaps a small town.
    [[nodiscard]] bool isUnknown() const
    {
        return meanings.isEmpty() && postalCode.isEmpty() && impliedCountry.isEmpty();
    }
};

/// A location text without its streets, buildings and filler.
struct PlaceParts {
    QList<PlacePart> parts;
    std::optional<Workplace> workplace;
    QString school;
    bool spansCountries = false; ///< "Anywhere", "Europe".
};

PlaceParts splitPlaceText(const QString& line);

/// With `apart`, only a word that no other word follows.
std::optional<Workplace> workplaceNamedIn(const Tokens& tokens, bool apart);

/// Whether a name is that of a school or college: "Lincoln Middle School", "Rozet Elementary".
bool namesSchool(const QString& name);

} // namespace jobwheel

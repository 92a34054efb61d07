#include "normalize/PlaceResolver.h"

#include <cmath>

namespace jobwheel {

namespace {

using EntryTest = bool (GazetteerEntry::*)() const;

/// The largest of a part's meanings that pass a test, within a country and a region where those are given.
const GazetteerEntry* meaningOf(const PlacePart& part, EntryTest test, QLatin1String country = {},
                                QLatin1String region = {})
{
    const auto weight = [](const GazetteerEntry& entry) {
        return entry.thousands / (entry.kind == PlaceKind::CityAlias ? 2 : 1);
    };
    const GazetteerEntry* best = nullptr;
    for (const GazetteerEntry& entry : part.meanings) {
        if ((entry.*test)() && (country.isEmpty() || entry.country == country) &&
            (region.isEmpty() || entry.region == region) && (best == nullptr || weight(entry) > weight(*best)))
            best = &entry;
    }
    return best;
}

int citySize(const PlacePart& part, QLatin1String country = {})
{
    const GazetteerEntry* city = meaningOf(part, &GazetteerEntry::isCity, country);
    return city != nullptr ? city->thousands : 0;
}

bool abbreviatesRegions(QLatin1String country)
{
    return country == u"US" || country == u"CA" || country == u"AU";
}

/// "Manchester" alone is not the parish in Jamaica, but "Bavaria" alone is in Germany.
double weightOfLoneRegion(QLatin1String country)
{
    return QLatin1String("AT BE BR CH CN DE ES FR IE IN IT JP KR MX NL NZ PL PT SE TW ZA").contains(country) ? 3.3
                                                                                                             : 1.5;
}

bool startsAnotherPlace(const QList<PlacePart>& group, const PlacePart& part)
{
    const auto inGroup = [&](const auto& test) { return std::any_of(group.begin(), group.end(), test); };
    if (inGroup([&](const PlacePart& each) {
            return each.name == part.name || (citySize(part) > 0 && citySize(each) == citySize(part));
        }))
        return false;
    const GazetteerEntry* country = meaningOf(part, &GazetteerEntry::isCountry);
    if (country != nullptr && country->kind == PlaceKind::Country) {
        return inGroup([&](const PlacePart& each) {
            const GazetteerEntry* other = meaningOf(each, &GazetteerEntry::isCountry);
            return other != nullptr && other->kind == PlaceKind::Country && other->country != country->country &&
                   meaningOf(each, &GazetteerEntry::isRegion, country->country) == nullptr &&
                   citySize(each, country->country) == 0;
        });
    }
    const GazetteerEntry* city = meaningOf(part, &GazetteerEntry::isCity);
    if (city == nullptr || city->thousands < 100 || country != nullptr)
        return false;
    // A region that is named for its capital qualifies a town in it: "Getafe, Madrid".
    for (const GazetteerEntry& region : part.meanings) {
        const bool qualifies = region.isRegion() && group.size() == 1 &&
                               (citySize(group[0]) < 500 ||
                                meaningOf(group[0], &GazetteerEntry::isCity, region.country, region.region) != nullptr);
        const bool largeNeighbour = region.region.isEmpty() && citySize(group[0]) >= 500 && city->thousands >= 500;
        if (qualifies && !largeNeighbour)
            return false;
    }
    return inGroup([](const PlacePart& each) {
               return citySize(each) >= (meaningOf(each, &GazetteerEntry::isCountry) == nullptr ? 100 : 3000);
           }) &&
           !(group.size() == 1 && meaningOf(group[0], &GazetteerEntry::isRegion, city->country) != nullptr &&
             citySize(group[0], city->country) == 0);
}

/// The parts of one place, read as if it were in one country.
class CountryReading
{
public:
    CountryReading(const QList<PlacePart>& parts, QLatin1String country, const PlaceHints& hints)
        : m_parts(parts), m_country(country)
    {
        findCountry();
        findRegion();
        findCity();
        weighTheRest();
        if (hints.country == country)
            m_score += !hints.firm ? 2 : parts.size() == 1 && m_city != nullptr ? 8 : 4.5;
    }

    [[nodiscard]] double score() const { return m_score; }
    [[nodiscard]] bool restsOnCityAlone() const { return m_countryPart < 0 && m_region == nullptr && !m_implied; }

    [[nodiscard]] Place place(const PlaceHints& hints) const
    {
        Place place{.country = m_country};
        const qsizetype town = m_cityPart >= 0 ? m_cityPart : firstUnknown(0);
        const bool supported = m_city != nullptr || !restsOnCityAlone() || hints.unknownNamesAreTowns;
        if (town >= 0 && supported)
            place.city =
                m_city != nullptr && !m_city->shown.isEmpty() ? m_city->shown : asPlaceName(m_parts[town].name);
        if (m_region != nullptr) {
            const QString name = m_region->shown.isEmpty() ? asPlaceName(m_parts[m_regionPart].name) : m_region->shown;
            place.region = abbreviatesRegions(m_country) ? m_region->region : name;
        } else if (m_city != nullptr && (hints.unknownNamesAreTowns || !hints.firm) && isBestKnownOfItsName()) {
            place.region = m_city->region;
        }
        for (const PlacePart& part : m_parts) {
            const bool fits = m_country != u"US" || part.postalCode.size() == 5 || part.impliedCountry == u"US";
            if (place.postalCode.isEmpty() && fits &&
                m_parts.size() + part.impliedCountry.size() + hints.country.size() > 1)
                place.postalCode = part.postalCode;
        }
        return place;
    }

private:
    [[nodiscard]] qsizetype firstUnknown(qsizetype from) const
    {
        for (qsizetype index = from; index < m_parts.size(); ++index) {
            // A town may share its name with a place elsewhere.
            const bool free = index != m_countryPart && index != m_regionPart;
            if (m_parts[index].isUnknown() || (free && index == 0 && !restsOnCityAlone() && isNamesake(m_parts[0])))
                return index;
        }
        return -1;
    }

    [[nodiscard]] bool isNamesake(const PlacePart& part) const
    {
        const bool isThisCountry = meaningOf(part, &GazetteerEntry::isCountry, m_country) != nullptr;
        const GazetteerEntry* region = meaningOf(part, &GazetteerEntry::isRegion, m_country);
        return part.name.size() > 3 && !part.meanings.isEmpty() && !isThisCountry &&
               (region == nullptr || abbreviatesRegions(m_country));
    }

    [[nodiscard]] bool isBestKnownOfItsName() const
    {
        const QList<GazetteerEntry>& all = m_parts[m_cityPart].meanings;
        return m_city->thousands >= 100 && std::none_of(all.begin(), all.end(), [&](const GazetteerEntry& other) {
                   return other.kind == PlaceKind::City && other.country == m_country &&
                          other.region != m_city->region && other.thousands * 5 > m_city->thousands;
               });
    }

    void findCountry()
    {
        double best = 0;
        for (qsizetype index = 0; index < m_parts.size(); ++index) {
            const PlacePart& part = m_parts[index];
            const GazetteerEntry* entry = meaningOf(part, &GazetteerEntry::isCountry, m_country);
            if (entry == nullptr)
                continue;
            double weight = entry->kind == PlaceKind::Country             ? 10
                            : entry->kind == PlaceKind::TranslatedCountry ? 5.5
                            : part.name.size() == 3                       ? 8
                                                                          : 5;
            if (entry->kind != PlaceKind::CountryCode && part.name == u"Georgia")
                weight = 6.9;
            if (weight >= best) {
                best = weight;
                m_countryPart = index;
            }
        }
        m_score += best;
    }

    /// The first name that can be a region, unless it is needed as the city.
    void findRegion()
    {
        qsizetype firstName = 0;
        while (firstName < m_parts.size() && (firstName == m_countryPart || m_parts[firstName].name.isEmpty()))
            ++firstName;
        for (qsizetype index = firstName; index < m_parts.size(); ++index) {
            const GazetteerEntry* region = meaningOf(m_parts[index], &GazetteerEntry::isRegion, m_country);
            if (region == nullptr || index == m_countryPart || (index == firstName && servesAsCity(index)))
                continue;
            const bool code = region->kind == PlaceKind::RegionCode;
            m_region = region;
            m_regionPart = index;
            if (m_country == u"US")
                m_score += code ? 6 : 7;
            else if (abbreviatesRegions(m_country))
                m_score += code ? 5.5 : 7;
            else
                m_score += code ? 1 : m_country == u"GB" ? 5 : index > firstName ? 4.5 : weightOfLoneRegion(m_country);
            return;
        }
    }

    [[nodiscard]] bool servesAsCity(qsizetype index) const
    {
        const int size = citySize(m_parts[index], m_country);
        bool regionFollows = false;
        bool cityFollows = false;
        for (qsizetype later = index + 1; later < m_parts.size(); ++later) {
            const bool region =
                later != m_countryPart && meaningOf(m_parts[later], &GazetteerEntry::isRegion, m_country) != nullptr;
            regionFollows = regionFollows || region;
            cityFollows = cityFollows || (!region && citySize(m_parts[later], m_country) > size);
        }
        if (abbreviatesRegions(m_country))
            return m_parts[index].name.size() > 3 && (regionFollows || (size > 1000 && !cityFollows));
        return size > 0 && !cityFollows;
    }

    void findCity()
    {
        const QLatin1String region = m_region != nullptr ? m_region->region : QLatin1String();
        for (qsizetype index = 0; index < m_parts.size(); ++index) {
            const GazetteerEntry* city = meaningOf(m_parts[index], &GazetteerEntry::isCity, m_country, region);
            const bool cityState = city != nullptr && city->kind == PlaceKind::City && city->thousands > 3000;
            if (city == nullptr || index == m_regionPart || (index == m_countryPart && !cityState))
                continue;
            m_city = city;
            m_cityPart = index;
            m_score += 1.5 + std::log10(std::max(city->thousands, 10)) + (region.isEmpty() ? 0 : 3);
            m_score -= city->kind == PlaceKind::CityAlias ? 0.4 : 0;
            return;
        }
    }

    void weighTheRest()
    {
        for (qsizetype index = 0; index < m_parts.size(); ++index) {
            const PlacePart& part = m_parts[index];
            if (part.impliedCountry == m_country) {
                m_implied = true;
                m_score += part.postalCode.isEmpty() ? 3 : 8;
            }
            const bool here = std::any_of(part.meanings.begin(), part.meanings.end(),
                                          [&](const GazetteerEntry& entry) { return entry.country == m_country; });
            const bool qualifier = meaningOf(part, &GazetteerEntry::isCountry) != nullptr ||
                                   meaningOf(part, &GazetteerEntry::isRegion) != nullptr;
            if (index > 0 && qualifier && !here)
                m_score -= 4.5;
            m_score += m_country == u"US" && m_region != nullptr && part.postalCode.size() == 5 && index > m_regionPart
                           ? 2
                           : 0;
        }
    }

    const QList<PlacePart>& m_parts;
    QLatin1String m_country;
    qsizetype m_countryPart = -1;
    qsizetype m_regionPart = -1;
    qsizetype m_cityPart = -1;
    const GazetteerEntry* m_region = nullptr;
    const GazetteerEntry* m_city = nullptr;
    bool m_implied = false;
    double m_score = 0;
};

} // namespace

QList<QList<PlacePart>> groupIntoPlaces(const QList<PlacePart>& parts)
{
    QList<QList<PlacePart>> groups;
    for (const PlacePart& part : parts) {
        // "Deutschland / Köln" is one place, and so is "Kochi/Cochin".
        const auto narrows = [&](const QList<PlacePart>& group) {
            const GazetteerEntry* country =
                group.size() == 1 ? meaningOf(group[0], &GazetteerEntry::isCountry) : nullptr;
            if (country != nullptr)
                return citySize(part, country->country) > 0;
            return group.size() == 1 &&
                   std::any_of(group[0].meanings.begin(), group[0].meanings.end(), [&](const GazetteerEntry& entry) {
                       return entry.thousands >= 100 && entry.thousands == citySize(part, entry.country);
                   });
        };
        if (groups.isEmpty() || (part.startsPlace && !narrows(groups.last())) || groups.last().size() >= 8 ||
            startsAnotherPlace(groups.last(), part))
            groups.emplace_back();
        groups.last() << part;
    }
    return groups;
}

Place resolvePlace(const QList<PlacePart>& parts, const PlaceHints& hints)
{
    QStringList countries;
    for (const PlacePart& part : parts) {
        for (const GazetteerEntry& entry : part.meanings)
            countries << entry.country;
        if (part.impliedCountry.size() == 2)
            countries << part.impliedCountry;
    }
    if (!hints.country.isEmpty())
        countries << hints.country;
    countries.removeDuplicates();

    Place best;
    double bestScore = -100;
    double runnerUp = -100;
    for (const QString& country : std::as_const(countries)) {
        const QByteArray code = country.toLatin1();
        const CountryReading reading(parts, QLatin1String(code), hints);
        // Beside a hint, only a well-known city is reason enough to look abroad.
        const bool abroad = !hints.country.isEmpty() && country != hints.country && reading.restsOnCityAlone();
        const double score = abroad && reading.score() < 3.85 ? 0 : reading.score();
        runnerUp = std::max(runnerUp, std::min(score, bestScore));
        if (score > bestScore) {
            bestScore = score;
            best = reading.place(hints);
        }
    }
    // "Cambridge" and "Georgia" alone have no clear country.
    if (parts.size() == 1 && best.country != hints.country && bestScore - runnerUp < 0.35)
        return {.city = best.city};
    return best;
}

bool leansOnNextPlace(const QList<PlacePart>& place, const QList<PlacePart>& next)
{
    const bool town = place.size() == 1 &&
                      std::all_of(place[0].meanings.begin(), place[0].meanings.end(),
                                  [](const GazetteerEntry& entry) { return entry.isCity() && entry.thousands < 300; });
    return town && next.size() > 1;
}

QString asPlaceName(const QString& written)
{
    QString name = written.toLower();
    if (written.size() <= 3 || (written != name && written != written.toUpper()))
        return written;
    for (qsizetype at = 0; at < name.size(); ++at) {
        if (at == 0 || name[at - 1] == u' ' || name[at - 1] == u'-')
            name[at] = name[at].toUpper();
    }
    return name;
}

} // namespace jobwheel

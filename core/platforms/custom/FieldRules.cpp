#include "platforms/custom/FieldRules.h"

#include "platforms/Address.h"
#include "platforms/Fields.h"

namespace jobwheel {

Result<FieldRules> FieldRules::parse(const QJsonObject& given, const QString& name, SiteFormat format)
{
    static const QStringList links{"url", "applyUrl", "detailUrl"};
    static const QStringList prose{"description", "requirements"};
    static const QStringList known =
        QString(
            "id title employer school department salary salaryMin salaryMax salaryCurrency salaryPeriod location city "
            "region postalCode country workplace employmentType category subjects gradeLevels payScale fte startDate "
            "postedAt expiresAt")
            .split(u' ') +
        links + prose;
    FieldRules rules;
    for (const QString& field : given.keys()) {
        if (!known.contains(field))
            return invalidField(name + u'.' + field, "is not a field; the fields are " + known.join(u", "));
        const auto yields = links.contains(field) ? Rule::Yields::Link
                                                  : (prose.contains(field) ? Rule::Yields::Markup : Rule::Yields::Text);
        const auto rule = Rule::parse(given[field], name + u'.' + field, format, yields);
        if (!rule)
            return fail(rule.error());
        rules.m_rules[field] = *rule;
    }
    return rules;
}

QStringList FieldRules::values(const QString& field, SiteNode row) const
{
    const auto rule = m_rules.constFind(field);
    return rule == m_rules.cend() ? QStringList() : rule->values(row);
}

QString FieldRules::link(const QString& field, SiteNode row, const QUrl& base) const
{
    return absoluteLink(base, values(field, row).value(0));
}

RawPosting FieldRules::read(SiteNode row, const QUrl& base) const
{
    const auto first = [&](const char* field) { return values(QString::fromLatin1(field), row).value(0); };
    const auto all = [&](const char* field) { return commaJoined(values(QString::fromLatin1(field), row)); };
    const auto prose = [&](const char* field) {
        QList<Section> sections;
        for (const QString& text : values(QString::fromLatin1(field), row))
            sections << Section{{}, text};
        return joinedSections(sections);
    };
    RawPosting raw{.externalId = first("id"),
                   .title = first("title"),
                   .employer = first("employer"),
                   .school = schoolAt(first("school")),
                   .department = first("department"),
                   .url = link("url", row, base),
                   .applyUrl = link("applyUrl", row, base),
                   .description = prose("description"),
                   .requirements = prose("requirements"),
                   .salary = {first("salaryMin"), first("salaryMax"), first("salaryCurrency"), first("salaryPeriod"),
                              first("salary")},
                   .workplace = first("workplace"),
                   .employmentType = all("employmentType"),
                   .category = all("category"),
                   .subjects = all("subjects"),
                   .gradeLevels = all("gradeLevels"),
                   .payScale = first("payScale"),
                   .fte = first("fte"),
                   .startDate = first("startDate"),
                   .postedAt = first("postedAt"),
                   .expiresAt = first("expiresAt")};
    const QStringList places = values("location", row);
    addPlace(raw, {.text = places.value(0),
                   .city = first("city"),
                   .region = first("region"),
                   .postalCode = first("postalCode"),
                   .country = first("country")});
    for (const QString& place : places.mid(1))
        addPlace(raw, {.text = place});
    return raw;
}

} // namespace jobwheel

#pragma once

#include "base/Enum.h"
#include "base/JsonFields.h"
#include "base/Time.h"

#include <QDate>
#include <QStringList>

#include <optional>

namespace jobwheel {

enum class PostingStatus { Active, Closed };

constexpr auto enumNames(PostingStatus /*tag*/)
{
    return std::array{"active", "closed"};
}

enum class SalaryPeriod { Hour, Day, Week, Month, Year };

constexpr auto enumNames(SalaryPeriod /*tag*/)
{
    return std::array{"hour", "day", "week", "month", "year"};
}

enum class Workplace { Onsite, Hybrid, Remote };

constexpr auto enumNames(Workplace /*tag*/)
{
    return std::array{"onsite", "hybrid", "remote"};
}

enum class EmploymentType { FullTime, PartTime, Contract, Temporary, Internship, Volunteer };

constexpr auto enumNames(EmploymentType /*tag*/)
{
    return std::array{"full_time", "part_time", "contract", "temporary", "internship", "volunteer"};
}

enum class GradeLevel { EarlyYears, Primary, Middle, Secondary, HigherEducation, Adult };

constexpr auto enumNames(GradeLevel /*tag*/)
{
    return std::array{"early_years", "primary", "middle", "secondary", "higher_education", "adult"};
}

enum class Role { Teacher, Assistant, Leader, Support, Substitute };

constexpr auto enumNames(Role /*tag*/)
{
    return std::array{"teacher", "assistant", "leader", "support", "substitute"};
}

/// One normalised job, as docs/postings.md describes it. An empty string, list or date means unknown.
struct Posting {
    QString platform;
    QString externalId;
    QString sourceId;
    qint64 version = 1;
    PostingStatus status = PostingStatus::Active;

    QString title;
    QString employer;
    QString school;
    QString department;
    QString url;
    QString applyUrl;
    QString description;
    QStringList requirements;

    std::optional<double> salaryMin;
    std::optional<double> salaryMax;
    QString salaryCurrency;
    std::optional<SalaryPeriod> salaryPeriod;
    QString salaryText;

    QString location;
    QString city;
    QString region;
    QString postalCode;
    QString country;
    QStringList otherLocations;
    std::optional<Workplace> workplace;
    std::optional<EmploymentType> employmentType;

    QStringList subjects;
    QList<GradeLevel> gradeLevels;
    std::optional<Role> role;
    QString payScale;
    std::optional<double> fte;
    QDate startDate;

    QString duplicateOf;
    std::optional<Instant> postedAt;
    std::optional<Instant> expiresAt;
    std::optional<Instant> firstSeenAt;

    JOBWHEEL_JSON_FIELDS(platform, externalId, sourceId, version, status, title, employer, school, department, url,
                         applyUrl, description, requirements, salaryMin, salaryMax, salaryCurrency, salaryPeriod,
                         salaryText, location, city, region, postalCode, country, otherLocations, workplace,
                         employmentType, subjects, gradeLevels, role, payScale, fte, startDate, duplicateOf, postedAt,
                         expiresAt, firstSeenAt)

    bool operator==(const Posting&) const = default;
    [[nodiscard]] bool hasExpired(Instant now) const;
};

} // namespace jobwheel

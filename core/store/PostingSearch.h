#pragma once

#include "model/ApiMessages.h"
#include "store/Paging.h"

namespace jobwheel {

/// What is empty or unset does not filter.
struct PostingQuery {
    QString text;  ///< Every word, within the title, employer, school, department, place or description.
    QString place; ///< Every word, within any of the posting's places.
    QString platform;
    QString sourceId;
    std::optional<PostingStatus> status = PostingStatus::Active;
    QString country;
    QString subject;
    std::optional<GradeLevel> gradeLevel;
    std::optional<Role> role;
    std::optional<double> minSalary; ///< Pay reaches this, in the posting's own period and currency.
    std::optional<SalaryPeriod> salaryPeriod;
    QString salaryCurrency;
    PageRequest page;
};

/// Newest first.
PostingPage searchPostings(Session& session, const PostingQuery& query);

} // namespace jobwheel

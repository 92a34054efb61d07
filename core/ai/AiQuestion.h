#pragma once

// What the model is asked, and the form of its answer.

#include "ai/ChatClient.h"
#include "ai/JobText.h"
#include "base/JsonFields.h"

namespace jobwheel {

/// Nothing in it is trusted until groundedPosting() has checked it.
struct AiAnswer {
    std::optional<bool> isJobPosting;

    // Words copied from the text.
    QString title;
    QString employer;
    QString school;
    QString department;
    QString location;
    QString salaryText;
    QString payScale;
    QString fte;
    QString postedAt;
    QString expiresAt;
    QString startDate;
    QString descriptionStart;
    QString descriptionEnd;
    QStringList requirements;
    QString applyUrl;

    // The model's judgement, in words from a list.
    QString workplace;
    QString employmentType;
    QString role;
    QStringList gradeLevels;
    QStringList subjects;

    JOBWHEEL_JSON_FIELDS(isJobPosting, title, employer, school, department, location, salaryText, payScale, fte,
                         postedAt, expiresAt, startDate, descriptionStart, descriptionEnd, requirements, applyUrl,
                         workplace, employmentType, role, gradeLevels, subjects)
};

/// The names of all of AiAnswer's fields.
QStringList allAiFields();

ChatQuestion questionAbout(const JobText& text, const QStringList& fields);

/// Fails unless `content` is a JSON object whose fields have the schema's types.
Result<AiAnswer> readAiAnswer(const QString& content);

} // namespace jobwheel

#pragma once

#include "markup/MarkupDocument.h"

#include <QRegularExpression>
#include <QUrl>

namespace jobwheel {

struct LinkToJob {
    QUrl url;
    QString text;
};

/// Where a list page leads.
struct JobLinks {
    QList<LinkToJob> links;
    bool guessed =
        false; ///< Nothing in the addresses speaks of jobs; they are only the page's largest family of links.
};

/// `pattern`, if it is not empty, picks the links in place of the built-in rules.
JobLinks findJobLinks(const MarkupDocument& page, const QUrl& address, const QRegularExpression& pattern = {});

/// The number in words such as "42 jobs found" or "1-20 of 42 results"; 0 if the page has none.
int statedJobCount(const MarkupDocument& page);

/// Whether a word for "job" stands in the text, in one of the main languages.
bool speaksOfJobs(const QString& text);

/// Whether the address looks like that of one job.
bool looksLikeJobPage(const QUrl& url);

} // namespace jobwheel

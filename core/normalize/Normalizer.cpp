#include "normalize/Normalizer.h"

#include "base/Text.h"
#include "normalize/CleanText.h"
#include "normalize/Dates.h"
#include "normalize/HtmlText.h"

namespace jobwheel {

Result<Posting> normalize(const RawPosting& raw, const NormalizeContext& context)
{
    Posting posting{
        .platform = context.platform, .externalId = cleanLine(raw.externalId), .sourceId = context.sourceId};
    posting.title = cleanLine(raw.title);
    if (posting.externalId.isEmpty() || posting.title.isEmpty())
        return fail(ErrorKind::InvalidInput, "The posting has no id or no title");
    posting.employer = cleanLine(raw.employer.isEmpty() ? context.sourceName : raw.employer);
    posting.school = cleanLine(raw.school);
    posting.department = cleanLine(raw.department);
    posting.url = isWebUrl(QUrl(raw.url)) ? raw.url : QString();
    posting.applyUrl = isWebUrl(QUrl(raw.applyUrl)) ? raw.applyUrl : QString();
    posting.description = htmlToText(raw.description);
    posting.salaryText = cleanLine(raw.salary.text);
    posting.location = cleanLine(raw.locations.value(0).text);
    posting.city = cleanLine(raw.locations.value(0).city);
    if (const auto posted = readDate(raw.postedAt, context.country, context.now, Tense::Past))
        posting.postedAt = posted->earliest();
    if (const auto expires = readDate(raw.expiresAt, context.country, context.now, Tense::Future))
        posting.expiresAt = expires->latest();
    return posting;
}

} // namespace jobwheel

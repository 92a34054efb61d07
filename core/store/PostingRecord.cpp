#include "store/PostingRecord.h"

#include "store/Vacancy.h"

namespace jobwheel {

namespace {

/// Kept in columns of their own, and no part of the content hash but for the description.
bool isKeptApart(std::string_view name)
{
    constexpr std::array<std::string_view, 8> names{"platform", "externalId",  "sourceId",    "version",
                                                    "status",   "duplicateOf", "firstSeenAt", "description"};
    return std::find(names.begin(), names.end(), name) != names.end();
}

QByteArray contentJson(const Posting& posting)
{
    QByteArray json;
    json.reserve(1024);
    forEachField(posting, [&](std::string_view name, const auto& member) {
        if (isKeptApart(name))
            return;
        json.append(json.isEmpty() ? "{\"" : ",\"")
            .append(name.data(), static_cast<qsizetype>(name.size()))
            .append("\":");
        writeJson(json, member);
    });
    return json.append('}');
}

int filledFieldsOf(const Posting& posting)
{
    const std::array<bool, watchedFields.size()> filled{
        !posting.description.isEmpty(),     !posting.employer.isEmpty(),   !posting.url.isEmpty(),
        !posting.location.isEmpty(),        !posting.country.isEmpty(),    posting.salaryMin || posting.salaryMax,
        posting.employmentType.has_value(), posting.postedAt.has_value(),  posting.expiresAt.has_value(),
        !posting.subjects.isEmpty(),        !posting.gradeLevels.isEmpty()};
    int bits = 0;
    for (std::size_t index = 0; index < filled.size(); ++index)
        bits |= filled.at(index) ? 1 << index : 0;
    return bits;
}

QString tagsOf(const Posting& posting)
{
    QString tags;
    for (const QString& subject : posting.subjects)
        tags += tagFor("subject", subject);
    for (const GradeLevel level : posting.gradeLevels)
        tags += tagFor("grade", nameOf(level));
    return posting.role ? tags + tagFor("role", nameOf(*posting.role)) : tags;
}

struct PostingHead {
    qint64 id = 0;
    qint64 version = 0;
    QString platform;
    QString externalId;
    QString sourceId;
    PostingStatus status = PostingStatus::Active;
    QString duplicateOf;
    Instant firstSeenAt;
    JOBWHEEL_JSON_FIELDS(platform, externalId, sourceId, version, status, duplicateOf, firstSeenAt)
};

} // namespace

PostingRecord::PostingRecord(Posting given)
    : posting(std::move(given)), filledFields(filledFieldsOf(posting)), vacancy(vacancyKey(posting)),
      tags(tagsOf(posting))
{
    const QByteArray json = contentJson(posting);
    fields = QString::fromUtf8(json);
    contentHash = hashText(posting.description, hashBytes(json));
    searchWords = QStringList{posting.title, posting.employer, posting.school, posting.department}.join(u' ').toLower();
    searchPlace =
        (QStringList{posting.location, posting.city, posting.region, posting.postalCode} + posting.otherLocations)
            .join(u' ')
            .toLower();
}

QString tagFor(const char* kind, const QString& value)
{
    return u'<' + QLatin1String(kind) + u'=' + value + u'>';
}

QString selectPostings()
{
    // Every posting has a text. The outer join keeps PostgreSQL from starting at the texts, where no cursor applies.
    return QStringLiteral("SELECT p.id, p.version, p.platform, p.external_id, p.source_id, p.status, p.duplicate_of, "
                          "p.first_seen_at, CAST(t.fields AS {bytes}), CAST(t.description AS {bytes}) FROM postings p "
                          "LEFT JOIN posting_texts t ON t.posting_id = p.id");
}

QByteArray postingJson(const Rows& row)
{
    PostingHead head;
    QByteArray fields;
    QByteArray description;
    row.into(head.id, head.version, head.platform, head.externalId, head.sourceId, head.status, head.duplicateOf,
             head.firstSeenAt, fields, description);
    QByteArray json;
    json.reserve(fields.size() + description.size() * 9 / 8 + 400);
    writeJson(json, head);
    json.back() = ',';
    json.append(QByteArrayView(fields).sliced(1).chopped(1)).append(",\"description\":");
    writeJsonUtf8(json, description);
    return json.append('}');
}

} // namespace jobwheel

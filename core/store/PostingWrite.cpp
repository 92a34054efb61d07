#include "store/PostingWrite.h"

#include "model/Overrides.h"
#include "store/DerivationStore.h"
#include "store/DuplicateLinks.h"
#include "store/SourceStore.h"

namespace jobwheel {

namespace {

using ColumnValues = std::initializer_list<std::pair<const char*, SqlValue>>;

/// Hands `take` the columns of `postings` that follow from a record.
template <typename Take>
void columnsOfRecord(const PostingRecord& record, Take take)
{
    const Posting& posting = record.posting;
    take(ColumnValues{{"source_id", posting.sourceId},
                      {"posted_at", posting.postedAt},
                      {"expires_at", posting.expiresAt},
                      {"content_hash", record.text.hash},
                      {"raw_hash", record.raw.hash},
                      {"row_hash", record.rowHash},
                      {"detail_at", record.detailAt},
                      {"filled_fields", record.filledFields},
                      {"duplicate_key", record.vacancy},
                      {"city", posting.city},
                      {"postal_code", posting.postalCode},
                      {"country", posting.country},
                      {"salary_top", posting.salaryMax ? posting.salaryMax : posting.salaryMin},
                      {"salary_currency", posting.salaryCurrency},
                      {"salary_period", posting.salaryPeriod}});
}

QString postingUpsert(const PostingRecord& sample)
{
    QStringList replaced = QString::fromLatin1(Standing::columns).split(u", "_qs);
    columnsOfRecord(sample, [&](const ColumnValues& columns) {
        for (const auto& column : columns)
            replaced << QString::fromLatin1(column.first);
    });
    const QString names = replaced.join(", ");
    for (QString& column : replaced)
        column += " = excluded." + column;
    return "INSERT INTO postings (platform, external_id, version, first_seen_at, updated_at, " + names +
           ") VALUES {rows} ON CONFLICT (platform, external_id) DO UPDATE SET " + replaced.join(", ") +
           " RETURNING id, external_id";
}

} // namespace

PostingWrite::PostingWrite(Session& session, VersionCause cause, Instant now)
    : m_session(session), m_cause(cause), m_now(now), m_log(session, now)
{
}

QHash<QString, PostingWrite::Stored> PostingWrite::storedOf(const QList<PostingRecord>& records)
{
    QStringList externalIds;
    for (const PostingRecord& record : records)
        externalIds << record.posting.externalId;
    QHash<QString, Stored> stored;
    for (Rows rows = m_session.query(
             QStringLiteral("SELECT id, content_hash, source_id, raw_hash, row_hash, detail_at, duplicate_key, "
                            "overrides, external_id, %1 FROM postings WHERE platform = ? AND external_id IN {texts} "
                            "{for update}")
                 .arg(QLatin1String(Standing::columns)),
             {records.first().posting.platform, externalIds});
         rows.next();) {
        Stored& each = stored[rows.at<QString>(8)];
        rows.into(each.id, each.contentHash, each.sourceId, each.rawHash, each.rowHash, each.detailAt, each.vacancy,
                  each.overrides);
        each.standing = Standing::read(rows, 9);
    }
    return stored;
}

SaveCounts PostingWrite::save(const QList<PostingRecord>& records, std::optional<bool> hidden)
{
    if (records.isEmpty())
        return {};
    const bool scraped = m_cause == VersionCause::Scraped;
    if (scraped && !records.first().raw.bytes.isEmpty())
        DerivationStore(m_session).noteDerived(records.first().source);
    const QHash<QString, Stored> stored = storedOf(records);
    m_changes.reserve(static_cast<std::size_t>(records.size()));
    for (const PostingRecord& record : records) {
        const Stored before = stored.value(record.posting.externalId);
        // Removed, or read again, since it was derived.
        if (!scraped && (before.rawHash != record.raw.hash || before.sourceId != record.posting.sourceId))
            continue;
        Change change{overridden(record, before), before, {}};
        if (!scraped) {
            change.record.rowHash = before.rowHash;
            change.record.detailAt = before.detailAt;
        }
        change.standing = standingAfter(change.record.posting, before);
        if (hidden && *hidden != before.standing.hiddenAt.has_value())
            change.standing.hiddenAt = *hidden ? std::optional(m_now) : std::nullopt;
        add(std::move(change));
    }
    if (!m_changes.empty()) {
        noteReplacedValues();
        writeChanges();
        // Its expiry may have moved, which the next run must not pass over.
        if (!scraped)
            SourceStore(m_session).forgetListing(records.first().posting.sourceId);
    }
    m_session.insertRows("INSERT INTO posting_origins (posting_id, read_at, raw) VALUES {rows} ON CONFLICT "
                         "(posting_id) DO UPDATE SET read_at = excluded.read_at, raw = excluded.raw",
                         3, m_origins);
    SourceStore(m_session).adjustPostingCounts(m_activeChanges);
    relinkDuplicates(m_session, m_toRelink, m_log);
    m_log.write();
    return m_counts;
}

PostingRecord PostingWrite::overridden(const PostingRecord& record, const Stored& before)
{
    if (before.overrides.isEmpty())
        return record;
    Result<OverriddenPosting> result = withOverrides(record.posting, before.overrides);
    if (!result)
        return record;
    m_session.execute("UPDATE postings SET overridden = ? WHERE id = ?",
                      {QString::fromUtf8(toJson(result->covered)), before.id});
    return record.with(std::move(result->posting));
}

Standing PostingWrite::standingAfter(const Posting& posting, const Stored& before)
{
    Standing standing = before.standing;
    if (posting.hasExpired(m_now)) {
        standing.onSite = standing.onSite.value_or(Standing::Closing{ClosedReason::Expired, m_now});
        return standing;
    }
    // An operator who puts off the expiry means it to be open. The next run closes it if it is no longer listed.
    const bool extended = m_cause == VersionCause::Overridden && standing.onSite &&
                          standing.onSite->reason == ClosedReason::Expired &&
                          SourceStore(m_session).find(posting.sourceId);
    if (extended || m_cause == VersionCause::Scraped)
        standing.onSite.reset();
    return standing;
}

void PostingWrite::add(Change change)
{
    const Stored& before = change.before;
    const QString& sourceId = change.record.posting.sourceId;
    if (before.id == 0)
        ++m_counts.created;
    else if (before.contentHash == change.record.text.hash && before.sourceId == sourceId &&
             before.standing.shown() == change.standing.shown())
        return keepUnchanged(change);
    else
        ++(!before.standing.onSite && change.standing.onSite ? m_counts.closed : m_counts.updated);
    if (before.id != 0 && !before.standing.shown())
        --m_activeChanges[before.sourceId];
    if (!change.standing.shown())
        ++m_activeChanges[sourceId];
    m_changes.push_back(std::move(change));
}

void PostingWrite::keepUnchanged(const Change& change)
{
    const auto& [record, before, standing] = change;
    if (standing != before.standing)
        standing.store(m_session, {before.id});
    if (record.vacancy != before.vacancy)
        m_toRelink << before.id;
    else if (m_cause != VersionCause::Scraped)
        return;
    m_session.execute("UPDATE postings SET raw_hash = ?, row_hash = ?, detail_at = ?, duplicate_key = ? WHERE id = ?",
                      {record.raw.hash, record.rowHash, record.detailAt, record.vacancy, before.id});
    if (record.raw.hash != before.rawHash && !record.raw.bytes.isEmpty())
        m_origins.insert(m_origins.end(), {before.id, record.raw.readAt, SqlValue(QVariant(record.raw.bytes))});
}

void PostingWrite::noteReplacedValues()
{
    QHash<qint64, const Change*> changes;
    for (const Change& change : m_changes) {
        if (change.before.id != 0)
            changes.insert(change.before.id, &change);
    }
    if (changes.isEmpty())
        return;
    for (Rows rows = m_session.query(selectPostings() + " WHERE p.id IN {ids}", {changes.keys()}); rows.next();) {
        const Change& change = *changes.value(rows.at<qint64>(0));
        m_log.changed(change.before.id, m_cause, change.before.standing.json());
        m_log.changed(change.before.id, m_cause, valuesReplacedBy(change.record.posting, change.record.text, rows));
    }
}

void PostingWrite::writeChanges()
{
    SqlValues values;
    for (const Change& change : m_changes) {
        const Posting& posting = change.record.posting;
        values.insert(values.end(), {posting.platform, posting.externalId, m_log.firstVersion(), m_now, m_now});
        std::ranges::move(change.standing.values(), std::back_inserter(values));
        columnsOfRecord(change.record, [&](const ColumnValues& columns) {
            for (const auto& column : columns)
                values.push_back(column.second);
        });
    }
    static const QString upsert = postingUpsert(m_changes.front().record);
    QHash<QString, qint64> ids;
    m_session.insertRows(upsert, values.size() / m_changes.size(), values,
                         [&](const Rows& row) { ids.insert(row.at<QString>(1), row.at<qint64>(0)); });

    values.clear();
    QMap<qint64, const SearchEntry*> entries;
    for (const auto& [record, before, standing] : m_changes) {
        const qint64 id = ids.value(record.posting.externalId);
        m_toRelink << id;
        entries.insert(id, &record.search);
        if (before.id == 0)
            m_log.created(id);
        values.insert(values.end(),
                      {id, SqlValue::utf8(record.text.fields), SqlValue::utf8(record.posting.description.toUtf8()),
                       SqlValue::utf8(record.text.laterFields)});
        if (!record.raw.bytes.isEmpty())
            m_origins.insert(m_origins.end(), {id, record.raw.readAt, SqlValue(QVariant(record.raw.bytes))});
    }
    indexPostings(m_session, entries);
    m_session.insertRows("INSERT INTO posting_texts (posting_id, fields, description, later_fields) VALUES {rows} ON "
                         "CONFLICT (posting_id) DO UPDATE SET fields = excluded.fields, description = "
                         "excluded.description, later_fields = excluded.later_fields",
                         4, values);
}

} // namespace jobwheel

#include "store/PostingText.h"

#include "store/Session.h"

namespace jobwheel {

namespace {

constexpr std::size_t keysOfFirstSchema = 36;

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

struct PostingTail {
    Instant updatedAt;
    std::optional<Instant> closedAt;
    std::optional<ClosedReason> closedReason;
    JOBWHEEL_JSON_FIELDS(updatedAt, closedAt, closedReason)
};

bool hasOwnColumn(std::string_view name)
{
    const auto isIn = [&](const auto& names) { return std::find(names.begin(), names.end(), name) != names.end(); };
    return isIn(PostingHead::jsonNames) || isIn(PostingTail::jsonNames) || name == "description";
}

/// How one key is stored.
struct StoredKey {
    QByteArray label; ///< `"name":`, or empty if the key has a column of its own.
    QByteArray unknown;
};

const QList<StoredKey>& storedKeys()
{
    static const QList<StoredKey> keys = [] {
        QList<StoredKey> list;
        const Posting unknown;
        forEachField(unknown, [&](std::string_view name, const auto& member) {
            const QByteArray label = '"' + QByteArrayView(name).toByteArray() + "\":";
            list.append({hasOwnColumn(name) ? QByteArray() : label, toJson(member)});
        });
        return list;
    }();
    return keys;
}

/// The JSON of each key of a Posting that has no column.
using StoredValues = std::array<QByteArrayView, Posting::jsonNames.size()>;

/// Each line is a brace or comma, then one member.
void splitLaterFields(QByteArrayView stored, StoredValues& values)
{
    for (std::size_t index = keysOfFirstSchema; index < values.size(); ++index) {
        const StoredKey& key = storedKeys().at(static_cast<qsizetype>(index));
        values.at(index) = key.unknown;
        if (!key.label.isEmpty() && !stored.isEmpty() && stored.sliced(1).startsWith(key.label)) {
            const qsizetype end = stored.indexOf('\n');
            values.at(index) = stored.first(end).sliced(1 + key.label.size());
            stored = stored.sliced(end + 1);
        }
    }
}

/// A quote within a text is escaped, and no value is an object, so a label is found nowhere but in its place.
/// Nothing if the text is damaged.
std::optional<StoredValues> splitFields(QByteArrayView fields, QByteArrayView later)
{
    StoredValues values;
    std::string_view rest(fields.begin(), fields.end() - (fields.isEmpty() ? 0 : 1));
    QByteArrayView* open = nullptr;
    for (std::size_t index = 0; index < keysOfFirstSchema; ++index) {
        const QByteArray& label = storedKeys().at(static_cast<qsizetype>(index)).label;
        if (label.isEmpty())
            continue;
        const std::size_t at = rest.find(std::string_view(label.begin(), label.end()));
        if (at == std::string_view::npos || at == 0)
            return std::nullopt;
        if (open != nullptr)
            *open = rest.substr(0, at - 1);
        rest.remove_prefix(at + static_cast<std::size_t>(label.size()));
        *(open = &values.at(index)) = rest;
    }
    splitLaterFields(later, values);
    return values;
}

/// What selectPostings() gives.
struct PostingRow {
    explicit PostingRow(const Rows& row)
    {
        row.into(head.id, head.version, head.platform, head.externalId, head.sourceId, head.status, head.duplicateOf,
                 head.firstSeenAt, tail.updatedAt, tail.closedAt, tail.closedReason, fields, description, later);
    }

    [[nodiscard]] QByteArray room() const
    {
        QByteArray json;
        json.reserve(fields.size() + description.size() * 9 / 8 + later.size() + 1000);
        return json;
    }

    PostingHead head;
    PostingTail tail;
    QByteArray fields;
    QByteArray description;
    QByteArray later;
};

} // namespace

PostingText::PostingText(const Posting& posting)
{
    fields.reserve(1024);
    QByteArray value;
    std::size_t index = 0;
    forEachField(posting, [&](std::string_view name, const auto& member) {
        const StoredKey& key = storedKeys().at(static_cast<qsizetype>(index));
        const bool isLater = index++ >= keysOfFirstSchema;
        if (index == keysOfFirstSchema + 1)
            hash = hashText(posting.description, hashBytes(fields.append('}')));
        if (key.label.isEmpty())
            return;
        if (!isLater)
            return writeJson(fields.append(fields.isEmpty() ? '{' : ',').append(key.label), member);
        value.resize(0);
        writeJson(value, member);
        if (value == key.unknown)
            return;
        laterFields.append(laterFields.isEmpty() ? '{' : ',').append(key.label).append(value).append('\n');
        if (name != "readBy")
            hash = hashBytes(value, hashBytes(key.label, hash));
    });
    if (!laterFields.isEmpty())
        laterFields.append('}');
}

QString selectPostings()
{
    // Every posting has a text. The outer join keeps PostgreSQL from starting at the texts, where no cursor applies.
    return QStringLiteral("SELECT p.id, p.version, p.platform, p.external_id, p.source_id, p.status, p.duplicate_of, "
                          "p.first_seen_at, p.updated_at, p.closed_at, p.closed_reason, CAST(t.fields AS {bytes}), "
                          "CAST(t.description AS {bytes}), CAST(t.later_fields AS {bytes}) FROM postings p "
                          "LEFT JOIN posting_texts t ON t.posting_id = p.id");
}

QByteArray postingJson(const Rows& row, QByteArrayView extra)
{
    const PostingRow stored(row);
    QByteArray json = stored.room();
    writeJson(json, stored.head);
    json.back() = ',';
    json.append(QByteArrayView(stored.fields).sliced(1).chopped(1)).append(",\"description\":");
    writeJsonUtf8(json, stored.description);
    json.append(extra);
    StoredValues values;
    splitLaterFields(stored.later, values);
    for (std::size_t index = keysOfFirstSchema; index < values.size(); ++index) {
        if (const QByteArray& label = storedKeys().at(static_cast<qsizetype>(index)).label; !label.isEmpty())
            json.append(',').append(label).append(values.at(index));
    }
    const qsizetype seam = json.size();
    writeJson(json, stored.tail);
    json[seam] = ',';
    return json;
}

QByteArray orderedPostingJson(const Rows& row)
{
    const PostingRow stored(row);
    const std::optional<StoredValues> values = splitFields(stored.fields, stored.later);
    if (!values)
        abortJob(ErrorKind::Database,
                 QStringLiteral("Stored posting %1 cannot be read: it lacks a key").arg(stored.head.id));
    QByteArray json = stored.room();
    for (std::size_t index = 0; index < values->size(); ++index) {
        const std::string_view name = Posting::jsonNames.at(index);
        const auto writeColumn = [&](std::string_view column, const auto& member) {
            if (column == name)
                writeJson(json, member);
        };
        json.append(index == 0 ? "{\"" : ",\"").append(QByteArrayView(name)).append("\":");
        if (name == "description") {
            writeJsonUtf8(json, stored.description);
        } else if (storedKeys().at(static_cast<qsizetype>(index)).label.isEmpty()) {
            forEachField(stored.head, writeColumn);
            forEachField(stored.tail, writeColumn);
        } else {
            json.append(values->at(index));
        }
    }
    json += '}';
    return json;
}

QJsonObject valuesReplacedBy(const Posting& posting, const PostingText& text, const Rows& row)
{
    const PostingRow stored(row);
    const StoredValues after = splitFields(text.fields, text.laterFields).value_or(StoredValues());
    // A damaged text must not keep a scrape from replacing it.
    const StoredValues before = splitFields(stored.fields, stored.later).value_or(after);
    QByteArray json = "{";
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (before.at(index) != after.at(index))
            json.append(storedKeys().at(static_cast<qsizetype>(index)).label).append(before.at(index)).append(',');
    }
    if (stored.description != posting.description.toUtf8()) {
        writeJsonUtf8(json.append("\"description\":"), stored.description);
        json += ',';
    }
    if (stored.head.sourceId != posting.sourceId)
        json.append("\"sourceId\":").append(toJson(stored.head.sourceId)).append(',');
    return json.size() == 1 ? QJsonObject() : parseJson(json.chopped(1) + '}').value_or(QJsonValue()).toObject();
}

} // namespace jobwheel

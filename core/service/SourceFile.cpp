#include "service/SourceFile.h"

#include "base/Json.h"
#include "base/Text.h"
#include "markup/Charset.h"
#include "model/Csv.h"
#include "service/CsvReader.h"

#include <QRegularExpression>
#include <QStringBuilder>

namespace jobwheel {
namespace {

constexpr int mostRowsAboveHeader = 50;
constexpr qsizetype mostIgnoredFields = 20;

Result<QString> decodeSourceFile(const QByteArray& bytes)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return fail(ErrorKind::InvalidInput, "This is a workbook or an archive; save the sheet as CSV");
    QString text = decodeText(bytes);
    // Files that were joined carry a byte order mark each, and DOS tools end a file with Ctrl-Z.
    text.remove(QChar::ByteOrderMark).remove(u'\u200b').remove(u'\x1a');
    if (text.contains(QChar::Null))
        return fail(ErrorKind::InvalidInput, "This is not a text file");
    return text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
}

QString lettersOf(const QString& heading)
{
    static const QRegularExpression others(QStringLiteral(R"(\(.*\)|[^\p{L}\p{N}])"));
    return heading.toLower().remove(others);
}

/// The field that a column or key names, in any case and spacing, or empty.
QString sourceFieldNamed(const QString& heading)
{
    static const QHash<QString, QString> fields = [] {
        QHash<QString, QString> known{{"link", "url"},    {"boardurl", "url"},    {"sourceurl", "url"},
                                      {"sourceid", "id"}, {"sourcename", "name"}, {"countrycode", "country"}};
        for (const std::string_view name : Source::jsonNames) {
            const QString field = QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size()));
            known.insert(field.toLower(), field);
        }
        return known;
    }();
    return fields.value(lettersOf(heading));
}

void noteIgnoredField(SourceFile& file, const QString& heading)
{
    if (!heading.isEmpty() && file.ignoredFields.size() < mostIgnoredFields && !file.ignoredFields.contains(heading))
        file.ignoredFields << heading;
}

/// The JSON value that a cell stands for. What cannot be read stays text, to be refused by its field's name.
QJsonValue typedCell(const QString& field, const QString& cell)
{
    static const QRegularExpression nothing(QStringLiteral(u"^(|null|none|nan|#?n/a|\\\\n|-|–|—)$"));
    static const QRegularExpression yes(QStringLiteral("^(true|t|yes|y|on|1|1\\.0|wahr|vrai|verdadero)$"));
    static const QRegularExpression no(QStringLiteral("^(false|f|no|n|off|0|0\\.0|falsch|faux|falso)$"));
    static const QRegularExpression unitWord(
        QStringLiteral(R"((?<=\d)\s*(?|(s)ec(?:ond)?s?|(m)in(?:ute)?s?|(h)(?:ou)?rs?|(d)ays?|([smhd]))\b\s*)"));
    QString word = cell.toLower();
    const bool freeText = field == u"name" || field == u"id";
    if (freeText ? word.isEmpty() : word.contains(nothing))
        return QJsonValue::Null;
    if (field == u"enabled" && (word.contains(yes) || word.contains(no)))
        return word.contains(yes);
    if (field == u"fetch")
        return word;
    if (field == u"interval")
        return word.replace(unitWord, QStringLiteral("\\1"));
    if (field == u"options")
        return parseJson(cell.toUtf8()).value_or(cell);
    return cell;
}

/// `fields` has the source's own keys.
void addSourceRow(SourceFile& file, int line, QJsonObject fields)
{
    for (const QString& field : fields.keys()) {
        QJsonValue value = fields[field];
        if (value.isDouble())
            value = value.toVariant().toString();
        if (value.isString())
            value = typedCell(field, value.toString().trimmed());
        // These cannot be cleared, so an empty one says nothing.
        if (value.isNull() && (field == u"id" || field == u"platform" || field == u"fetch" || field == u"enabled"))
            fields.remove(field);
        else
            fields[field] = value;
    }
    if (const auto source = fromJson<Source>(fields).and_then(validated))
        file.rows.append({line, *source, fields.keys()});
    else
        file.errors.append({line, source.error().message});
}

struct JsonPiece {
    int line = 0;
    QStringView text;
};

/// The values that follow each other from `start`, up to a closing bracket. Each is parsed apart from the others, so
/// that a broken one has a line and spoils nothing else.
QList<JsonPiece> splitJsonValues(QStringView text, qsizetype start)
{
    QList<JsonPiece> pieces;
    int line = 1 + static_cast<int>(text.first(start).count(u'\n'));
    qsizetype position = start;
    while (position < text.size() && text[position] != u']') {
        if (text[position].isSpace() || text[position] == u',') {
            line += text[position++] == u'\n' ? 1 : 0;
            continue;
        }
        const qsizetype from = position;
        const bool bracketed = text[from] == u'{' || text[from] == u'[';
        int depth = 0;
        bool inString = false;
        for (bool ended = false; !ended && position < text.size();) {
            const QChar character = text[position++];
            if (character == u'\n') {
                // A line of JSON Lines that was cut off must not swallow the next one.
                ended = !bracketed || (start == 0 && text.sliced(position).startsWith(u'{'));
                inString = false;
            } else if (character == u'"') {
                inString = !inString;
                ended = !inString && text[from] == u'"';
            } else if (inString) {
                position += character == u'\\' && position < text.size() ? 1 : 0;
            } else if (bracketed) {
                depth += QStringView(u"{[").contains(character) - QStringView(u"}]").contains(character);
                ended = depth == 0;
            } else {
                ended = start > 0 && character == u',';
            }
        }
        pieces.append({line, text.sliced(from, position - from)});
        line += static_cast<int>(pieces.last().text.count(u'\n'));
    }
    if (start > 0 && position >= text.size())
        pieces.append(JsonPiece{.line = line});
    return pieces;
}

void addJsonPiece(SourceFile& file, const JsonPiece& piece)
{
    if (piece.text.isEmpty())
        return file.errors.append({piece.line, "The list is not closed; the file may be cut off"});
    if (piece.text.startsWith(u'#') || piece.text.startsWith(u"//") || piece.text.startsWith(u"```"))
        return;
    QJsonParseError problem;
    const QJsonValue value = QJsonDocument::fromJson('[' + piece.text.toUtf8() + ']', &problem)[0];
    if (problem.error != QJsonParseError::NoError)
        return file.errors.append({piece.line, u"Not valid JSON: " % problem.errorString()});
    if (value.isString())
        return addSourceRow(file, piece.line, {{"url", value}});
    if (!value.isObject())
        return file.errors.append({piece.line, "A source must be a JSON object or an address"});

    const QJsonObject object = value.toObject();
    QJsonObject fields;
    for (const QString& key : object.keys()) {
        const QString field = sourceFieldNamed(key);
        if (field.isEmpty() || (field != key && object.contains(field)))
            noteIgnoredField(file, key);
        else
            fields[field] = object[key];
    }
    addSourceRow(file, piece.line, fields);
}

/// None if the text is not JSON at all.
std::optional<SourceFile> readJsonSources(const QString& text)
{
    // A list, a page of GET /sources, or objects that follow each other.
    static const QRegularExpression opening(
        QStringLiteral(R"(\A(?:\s*+(?:#|//|```).*+)*+\s*+(?:(\[)(?=\s*[{"\]/])|\{[^{\[]*"sources"\s*:\s*(\[)|\{))"));
    const QRegularExpressionMatch match = opening.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    SourceFile file;
    for (const JsonPiece& piece : splitJsonValues(text, match.lastCapturedIndex() > 0 ? match.capturedEnd() : 0))
        addJsonPiece(file, piece);
    return file;
}

struct SourceHeader {
    QChar separator;
    CsvRecord record;
    QStringList fields; ///< One for each column; empty for a column that is not ours.
    qsizetype known = 0;
};

SourceHeader asSourceHeader(const CsvRecord& record, QChar separator)
{
    SourceHeader header{separator, record};
    for (const QString& cell : record.cells) {
        QString field = sourceFieldNamed(cell);
        // "Link" gives way to a column that has the field's own name.
        const auto namesField = [&](const QString& other) { return lettersOf(other) == field.toLower(); };
        if (field.isEmpty() || (!namesField(cell) && std::ranges::any_of(record.cells, namesField)))
            field.clear();
        header.known += field.isEmpty() ? 0 : 1;
        header.fields << field;
    }
    return header;
}

/// The row near the top, and the separator, that name the most fields.
std::optional<SourceHeader> findSourceHeader(const QString& text)
{
    std::optional<SourceHeader> best;
    for (const QChar separator : QStringView(u",;\t|")) {
        CsvReader reader(text, separator);
        for (auto record = reader.next(); record && record->line <= mostRowsAboveHeader; record = reader.next()) {
            SourceHeader header = asSourceHeader(*record, separator);
            if (header.fields.contains(u"url") && (!best || header.known > best->known))
                best = std::move(header);
        }
    }
    return best;
}

bool isFiller(const QStringList& cells)
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{N}])"));
    const QString all = cells.join(QString());
    return !all.contains(word) || all.startsWith(u"# ") || (all.startsWith(u'#') && all == cells.first());
}

Result<SourceFile> readSourceTable(const QString& text, const SourceHeader& header)
{
    SourceFile file;
    for (qsizetype column = 0; column < header.fields.size(); ++column) {
        const QString& field = header.fields[column];
        if (field.isEmpty())
            noteIgnoredField(file, header.record.cells[column]);
        else if (header.fields.indexOf(field) != column)
            return fail(ErrorKind::InvalidInput,
                        QStringLiteral("Line %1 has two columns for \"%2\"").arg(header.record.line).arg(field));
    }
    CsvReader reader(text, header.separator);
    while (const auto record = reader.next()) {
        if (record->line <= header.record.line)
            continue;
        if (record->unclosedQuote) {
            file.errors.append({record->line, "A quote is not closed"});
        } else if (isFiller(record->cells) || record->cells == header.record.cells) {
            continue;
        } else if (!record->cells.mid(header.fields.size()).join(QString()).isEmpty()) {
            file.errors.append({record->line, "More cells than the header has; quote a cell that holds the separator"});
        } else {
            QJsonObject fields;
            for (qsizetype column = 0; column < header.fields.size(); ++column) {
                if (!header.fields[column].isEmpty())
                    fields[header.fields[column]] = withoutFormulaGuard(record->cells.value(column));
            }
            addSourceRow(file, record->line, fields);
        }
    }
    return file;
}

Result<SourceFile> readAddressList(const QString& text)
{
    // Unquoted, a separator before the query starts a second cell, which no header explains.
    static const QRegularExpression address(
        QStringLiteral(R"re(^(?|"([^"\s]+)"|([^\s,;|?]+(?:\?\S*[^\s,;|])?))[\s,;|]*(?:\s#.*)?$)re"));
    SourceFile file;
    int line = 0;
    for (const QString& written : text.split(u'\n')) {
        ++line;
        if (isFiller({written.trimmed()}))
            continue;
        if (const auto match = address.match(written.trimmed()); match.hasMatch())
            addSourceRow(file, line, {{"url", match.captured(1)}});
        else
            file.errors.append({line, "With no header row, a line must hold one address and nothing else"});
    }
    if (file.rows.isEmpty())
        return fail(ErrorKind::InvalidInput,
                    file.errors.isEmpty() ? QStringLiteral("The file is empty")
                                          : QStringLiteral("The file has no header row with a \"url\" column, and is "
                                                           "neither JSON nor a list of addresses"));
    return file;
}

} // namespace

Result<SourceFile> readSourceFile(const QByteArray& bytes)
{
    return decodeSourceFile(bytes).and_then([](const QString& text) -> Result<SourceFile> {
        if (const auto file = readJsonSources(text))
            return *file;
        const auto header = findSourceHeader(text);
        return header ? readSourceTable(text, *header) : readAddressList(text);
    });
}

} // namespace jobwheel

#pragma once

#include "base/JsonWriter.h"
#include "cli/Command.h"
#include "cli/Streams.h"
#include "cli/Table.h"
#include "model/Posting.h"
#include "model/Run.h"
#include "model/SourceHealth.h"

namespace jobwheel::cli {

enum class Format { Table, Jsonl, Json, Csv };

constexpr auto enumNames(Format /*tag*/)
{
    return std::array{"table", "jsonl", "json", "csv"};
}

Flag formatFlag();
/// For a command that prints one record.
Flag singleFormatFlag();
Format formatOf(const Arguments& arguments);

void tellRejected(const Rejection& rejection);

/// How one kind of record is laid out, apart from its JSON.
template <typename Record>
struct Layout {
    QStringList headings;
    QStringList (*tableRow)(const Record&) = nullptr;
    QByteArray csvHeader;
    QByteArray (*csvRow)(const Record&) = nullptr;
};

Layout<Posting> postingLayout();
Layout<Run> runLayout();
Layout<Source> sourceLayout();
Layout<SourceStatus> sourceStatusLayout();

/// Writes records to stdout a page at a time.
template <typename Record>
class Printer
{
public:
    Printer(Format format, Layout<Record> layout)
        : m_format(format), m_layout(std::move(layout)), m_table(m_layout.headings)
    {
    }

    [[nodiscard]] bool printsJson() const { return m_format == Format::Json || m_format == Format::Jsonl; }

    void add(const QList<Record>& page)
    {
        QList<QStringList> rows;
        QByteArrayList lines;
        for (const Record& record : page) {
            if (m_format == Format::Table)
                rows << m_layout.tableRow(record);
            else
                lines << (printsJson() ? toJson(record) : m_layout.csvRow(record));
        }
        m_count += rows.size();
        m_table.printRows(rows);
        addWritten(lines);
    }

    /// Records that are in the format already.
    void addWritten(const QByteArrayList& lines)
    {
        if (lines.isEmpty())
            return;
        const bool first = std::exchange(m_count, m_count + lines.size()) == 0;
        if (m_format == Format::Jsonl)
            writeData(lines.join('\n') + '\n');
        else if (m_format == Format::Json)
            writeData((first ? "[\n" : ",\n") + lines.join(",\n"));
        else
            writeData((first ? m_layout.csvHeader : QByteArray()) + lines.join());
    }

    /// `ifNone` is said in place of an empty table.
    void finish(const QString& ifNone = {})
    {
        if (m_format == Format::Json)
            writeData(m_count == 0 ? QByteArray("[]\n") : QByteArray("\n]\n"));
        else if (m_format == Format::Csv && m_count == 0)
            writeData(m_layout.csvHeader);
        else if (m_format == Format::Table && m_count == 0 && !ifNone.isEmpty())
            tell(ifNone);
    }

private:
    Format m_format;
    Layout<Record> m_layout;
    Table m_table;
    qint64 m_count = 0;
};

template <typename Record>
void printAll(Format format, const Layout<Record>& layout, const QList<Record>& records)
{
    Printer printer(format, layout);
    printer.add(records);
    printer.finish();
}

} // namespace jobwheel::cli

#include "cli/Table.h"

#include "base/Text.h"
#include "cli/Streams.h"

#include <cwchar>
#include <numeric>
#include <unistd.h>

namespace jobwheel::cli {
namespace {

constexpr int columnGap = 2;
constexpr int narrowestCut = 14;
constexpr int widestColumn = 60;

int widthOf(char32_t character)
{
    const int width = wcwidth(static_cast<wchar_t>(character));
    return width < 0 ? 1 : width;
}

int widthOf(const QString& text)
{
    int width = 0;
    for (const char32_t character : text.toUcs4())
        width += widthOf(character);
    return width;
}

/// An id, an address or a name from a vocabulary is of no use in part.
bool isToken(const QString& cell)
{
    return std::ranges::all_of(cell, [](QChar character) { return character > u' ' && character.unicode() < 0x80; });
}

} // namespace

QString cutToWidth(const QString& text, int width)
{
    if (widthOf(text) <= width)
        return text;
    QString kept;
    for (const char32_t character : text.toUcs4()) {
        width -= widthOf(character);
        if (width < 1)
            break;
        kept += QChar::fromUcs4(character);
    }
    return kept + u'…';
}

void Table::printRows(QList<QStringList> rows)
{
    if (rows.isEmpty())
        return;
    if (m_widths.isEmpty()) {
        rows.prepend(m_headings);
        chooseWidths(rows);
    }
    QStringList lines;
    for (const QStringList& row : std::as_const(rows)) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString whole = row[column].isEmpty() ? QStringLiteral("-") : printable(row[column]);
            const QString cell = m_cutColumns.contains(column) ? cutToWidth(whole, m_widths[column]) : whole;
            line += cell + QString(std::max(m_widths[column] - widthOf(cell), 0) + columnGap, u' ');
        }
        lines << line.trimmed();
    }
    print(lines.join(u'\n'));
}

void Table::chooseWidths(const QList<QStringList>& rows)
{
    m_widths.fill(1, m_headings.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            m_widths[column] = std::clamp(widthOf(row[column]), m_widths[column], widestColumn);
    }
    const int room = terminalWidth(STDOUT_FILENO);
    for (qsizetype column = 0; room > 0 && column + 1 < m_widths.size(); ++column) {
        if (!std::ranges::all_of(rows, [column](const QStringList& row) { return isToken(row[column]); }))
            m_cutColumns << column;
    }
    const int gaps = columnGap * static_cast<int>(m_widths.size() - 1);
    while (!m_cutColumns.isEmpty() && std::accumulate(m_widths.cbegin(), m_widths.cend(), gaps) > room) {
        int& widest =
            m_widths[std::ranges::max(m_cutColumns, {}, [this](qsizetype column) { return m_widths[column]; })];
        if (widest <= narrowestCut)
            break;
        --widest;
    }
}

} // namespace jobwheel::cli

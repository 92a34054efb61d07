#pragma once

#include <QStringList>

namespace jobwheel::cli {

/// At most `width` terminal columns, of which a Chinese character takes two.
QString cutToWidth(const QString& text, int width);

/// Aligned columns on stdout, printed a page at a time. The first page sets the widths.
/// On a terminal, columns of words are cut to fit it, except for the last one; elsewhere nothing is cut.
class Table
{
public:
    explicit Table(QStringList headings) : m_headings(std::move(headings)) {}

    /// The headings come with the first row.
    void printRows(QList<QStringList> rows);

private:
    void chooseWidths(const QList<QStringList>& rows);

    QStringList m_headings;
    QList<int> m_widths;
    QList<qsizetype> m_cutColumns;
};

} // namespace jobwheel::cli

#pragma once

#include "widgets/Theme.h"

#include <QAbstractTableModel>

namespace jobwheel::gui {

struct Cell {
    Cell(QString words = {}) : text(std::move(words)) {}
    Cell(Mark mark) : text(std::move(mark.text)), tone(mark.tone) {}
    bool operator==(const Cell&) const = default;

    QString text;
    Tone tone = Tone::None;
    std::optional<double> progress; ///< From 0 to 1: drawn as a bar.
};

struct Row {
    QString key; ///< Tells a row from the others, and finds it again after a refresh.
    QList<Cell> cells;
};

struct Column {
    enum Kind { Text, Number, Wide };
    QString title;
    Kind kind = Text; ///< Text and Number columns fit their contents; Wide ones share the rest.
    int weight = 1;
    int leastCharacters = 12; ///< Of a Wide column; below that the table scrolls sideways.
};

/// Keeps a right-aligned column from touching the text of the next one.
constexpr QChar numberPadding = u'\u2002';

/// The model behind every table. Fresh rows are merged by key, so views keep their selection.
class RowModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    RowModel(QList<Column> columns, QObject* parent) : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    void merge(QList<Row> fresh);
    [[nodiscard]] const QList<Row>& rows() const { return m_rows; }
    [[nodiscard]] const QList<Column>& columns() const { return m_columns; }
    /// -1 if there is none.
    [[nodiscard]] int rowOf(const QString& key) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void removeAllBut(const QSet<QString>& keys);
    [[nodiscard]] QVariant alignment(int column) const;

    QList<Column> m_columns;
    QList<Row> m_rows;
};

} // namespace jobwheel::gui

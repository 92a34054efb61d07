#include "widgets/RowModel.h"

#include "base/Text.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"

#include <QSet>

namespace jobwheel::gui {

void RowModel::merge(QList<Row> fresh)
{
    QSet<QString> keys;
    QList<Row> wanted;
    for (Row& row : fresh) {
        if (keys.contains(row.key))
            continue;
        keys << row.key;
        row.cells.resize(m_columns.size());
        for (Cell& cell : row.cells)
            cell.text = printable(shortened(cell.text, 1000));
        wanted << std::move(row);
    }
    removeAllBut(keys);

    QSet<QString> kept;
    for (const Row& row : std::as_const(m_rows))
        kept << row.key;
    for (int at = 0; at < wanted.size(); ++at) {
        if (!kept.contains(wanted[at].key)) {
            int last = at;
            while (last + 1 < wanted.size() && !kept.contains(wanted[last + 1].key))
                ++last;
            beginInsertRows({}, at, last);
            for (int row = at; row <= last; ++row)
                m_rows.insert(row, wanted[row]);
            endInsertRows();
            at = last;
            continue;
        }
        if (m_rows[at].key != wanted[at].key) {
            const int from = rowOf(wanted[at].key);
            beginMoveRows({}, from, from, {}, at);
            m_rows.move(from, at);
            endMoveRows();
        }
        if (m_rows[at].cells != wanted[at].cells) {
            m_rows[at] = wanted[at];
            emit dataChanged(index(at, 0), index(at, columnCount() - 1));
        }
    }
}

void RowModel::removeAllBut(const QSet<QString>& keys)
{
    for (int last = rowCount() - 1; last >= 0; --last) {
        if (keys.contains(m_rows[last].key))
            continue;
        int first = last;
        while (first > 0 && !keys.contains(m_rows[first - 1].key))
            --first;
        beginRemoveRows({}, first, last);
        m_rows.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

int RowModel::rowOf(const QString& key) const
{
    const auto found = std::find_if(m_rows.begin(), m_rows.end(), [&](const Row& row) { return row.key == key; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int RowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RowModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Cell& cell = m_rows[index.row()].cells[index.column()];
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::DecorationRole: return cell.tone == Tone::None ? QVariant() : QVariant(iconOf(cell.tone));
    case Qt::ToolTipRole: return m_columns[index.column()].kind == Column::Number ? QString() : plainToolTip(cell.text);
    case Qt::TextAlignmentRole: return alignment(index.column());
    default: return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section);
    const Column& column = m_columns[section];
    if (role == Qt::DisplayRole)
        return column.kind == Column::Number ? column.title + numberPadding : column.title;
    return {};
}

QVariant RowModel::alignment(int column) const
{
    return (Qt::AlignVCenter | (m_columns[column].kind == Column::Number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace jobwheel::gui

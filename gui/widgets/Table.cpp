#include "widgets/Table.h"

#include "widgets/Controls.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>
#include <QStyledItemDelegate>

namespace jobwheel::gui {
namespace {

class CellDelegate final : public QStyledItemDelegate
{
public:
    CellDelegate(const RowModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 12, option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const auto progress = m_model.rows()[index.row()].cells[index.column()].progress;
        if (!progress)
            return;
        QRect bar(option.rect.left() + 3, option.rect.bottom() - 3, option.rect.width() - 10, 3);
        painter->fillRect(bar, option.palette.mid());
        bar.setWidth(qRound(bar.width() * std::clamp(*progress, 0.0, 1.0)));
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(bar, selected ? option.palette.highlightedText() : option.palette.link());
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (m_model.columns()[index.column()].kind == Column::Number)
            option->text += numberPadding;
    }

private:
    const RowModel& m_model;
};

} // namespace

Table::Table(const QString& name, const QString& title, QList<Column> columns)
    : m_model(new RowModel(std::move(columns), this)), m_state(mutedLabel())
{
    setObjectName(name);
    setAccessibleName(title);
    setModel(m_model);
    setItemDelegate(new CellDelegate(*m_model, this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setVerticalScrollMode(ScrollPerItem);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);

    m_state->setParent(this);
    m_state->setObjectName("state");
    m_state->setAlignment(Qt::AlignCenter);
    m_state->setWordWrap(true);
    m_state->setMargin(6);
    m_state->setAttribute(Qt::WA_TransparentForMouseEvents);

    const QStringList widths = QSettings().value("columns/" + name).toStringList();
    m_sizedByHand = widths.size() == m_model->columnCount();
    for (int column = 0; m_sizedByHand && column < widths.size(); ++column)
        setColumnWidth(column, widths[column].toInt());
    header()->setStretchLastSection(m_sizedByHand);
    connect(header(), &QHeaderView::sectionResized, this, &Table::saveWidths);
    connect(this, &QTreeView::doubleClicked, this,
            [this](const QModelIndex& index) { emit opened(QString(m_model->rows()[index.row()].key)); });
    measureColumns();
    showState();
}

void Table::setEmptyText(const QString& text)
{
    m_emptyText = text;
    showState();
}

void Table::setRows(QList<Row> rows)
{
    const QStringList selected = selectedKeys();
    const int top = verticalScrollBar()->value();
    // At the very top new rows should come into view; anywhere else the rows on show should stay where they are.
    const QString anchor = top > 0 && top < m_model->rowCount() ? m_model->rows()[top].key : QString();
    {
        const QScopedValueRollback merging(m_merging, true);
        setAutoScroll(false);
        m_model->merge(std::move(rows));
        // Qt passes a removed row's selection to its neighbour, which the next action would then hit.
        if (const QString now = selectedKey(); !now.isEmpty() && !selected.contains(now))
            clearSelection();
        setAutoScroll(true);
    }
    if (const int row = anchor.isEmpty() ? -1 : m_model->rowOf(anchor); row >= 0 && row != top) {
        doItemsLayout();
        verticalScrollBar()->setValue(row);
    }
    m_loading = false;
    m_error.clear();
    measureColumns();
    showState();
    if (selectedKeys() != selected)
        emit selectionEdited();
}

void Table::showLoading()
{
    setRows({});
    m_loading = true;
    showState();
}

void Table::showError(const Error& error)
{
    // Asked before there was a service to ask: the table goes on loading until the link is up or has failed.
    if (error.kind == ErrorKind::Cancelled)
        return;
    m_loading = false;
    m_error = error.message;
    showState();
}

void Table::showState()
{
    const bool empty = m_model->rowCount() == 0;
    if (!m_error.isEmpty())
        m_state->setText((empty ? tr("Could not load this: %1") : tr("Out of date: %1")).arg(m_error));
    else
        m_state->setText(!empty ? QString() : m_loading ? tr("Loading…") : m_emptyText);
    QRect area = viewport()->geometry();
    if (!empty)
        area.setTop(area.bottom() - m_state->heightForWidth(area.width()));
    m_state->setGeometry(area);
    m_state->setAutoFillBackground(!empty);
    m_state->setVisible(!m_state->text().isEmpty());
    setAccessibleDescription(m_state->text());
}

QStringList Table::selectedKeys() const
{
    QStringList keys;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        keys << m_model->rows()[index.row()].key;
    return keys;
}

QString Table::selectedKey() const
{
    const QStringList keys = selectedKeys();
    return keys.size() == 1 ? keys.first() : QString();
}

bool Table::selectKey(const QString& key)
{
    const QModelIndex index = m_model->index(m_model->rowOf(key), 0);
    if (index.isValid())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    return index.isValid();
}

void Table::measureColumns()
{
    // Columns only grow, so that a countdown does not make them tremble.
    m_contentWidths.resize(m_model->columnCount());
    for (int column = 0; column < m_contentWidths.size(); ++column) {
        int& width = m_contentWidths[column];
        width = std::max(width, header()->sectionSizeHint(column) + 4);
        if (m_model->columns()[column].kind == Column::Wide)
            continue;
        QSet<QString> measured;
        for (const Row& row : m_model->rows()) {
            const Cell& cell = row.cells[column];
            if (!measured.contains(cell.text))
                width =
                    std::max(width, fontMetrics().horizontalAdvance(cell.text) + (cell.tone == Tone::None ? 18 : 38));
            measured << cell.text;
        }
        width = std::min(width, widthOfLetters(32));
    }
    layOutColumns();
}

void Table::layOutColumns()
{
    if (m_sizedByHand)
        return;
    const QScopedValueRollback layingOut(m_layingOut, true);
    const QList<Column>& columns = m_model->columns();
    int spare = viewport()->width();
    int weights = 0;
    for (int column = 0; column < m_contentWidths.size(); ++column) {
        if (columns[column].kind == Column::Wide)
            weights += columns[column].weight;
        else
            spare -= m_contentWidths[column];
    }
    for (int column = 0; column < m_contentWidths.size(); ++column) {
        int width = m_contentWidths[column];
        if (columns[column].kind == Column::Wide)
            width = std::max(
                {width, widthOfLetters(columns[column].leastCharacters), spare * columns[column].weight / weights});
        else if (weights == 0)
            width += std::max(0, spare) / static_cast<int>(columns.size());
        setColumnWidth(column, width);
    }
}

void Table::saveWidths()
{
    if (m_layingOut || !header()->underMouse() || QApplication::mouseButtons() == Qt::NoButton)
        return;
    m_sizedByHand = true;
    QStringList widths;
    for (int column = 0; column < m_model->columnCount(); ++column)
        widths << QString::number(columnWidth(column));
    QSettings().setValue("columns/" + objectName(), widths);
}

void Table::copySelection() const
{
    QStringList lines;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        QStringList texts;
        for (const Cell& cell : m_model->rows()[index.row()].cells)
            texts << cell.text;
        lines << texts.join(u'\t');
    }
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

void Table::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    layOutColumns();
    showState();
}

void Table::keyPressEvent(QKeyEvent* event)
{
    const bool moves = QList<int>{Qt::Key_Down, Qt::Key_Up, Qt::Key_Home}.contains(event->key());
    if (event->matches(QKeySequence::Copy))
        copySelection();
    // Focus makes the first row current without selecting it, so the first key would skip it or do nothing.
    else if (moves && !selectionModel()->hasSelection() && m_model->rowCount() > 0 && currentIndex().row() <= 0)
        selectKey(m_model->rows().first().key);
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit opened(QString(m_model->rows()[currentIndex().row()].key));
    else
        QTreeView::keyPressEvent(event);
}

void Table::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!m_merging)
        emit selectionEdited();
}

} // namespace jobwheel::gui

#pragma once

#include "base/Result.h"
#include "widgets/RowModel.h"

#include <QTreeView>

class QLabel;

namespace jobwheel::gui {

/// A live table. It shows its own loading, empty and error states, keeps its place when rows change, and remembers
/// column widths that were set by hand under its object name.
class Table : public QTreeView
{
    Q_OBJECT
public:
    Table(const QString& name, const QString& title, QList<Column> columns);

    void setEmptyText(const QString& text);
    void setRows(QList<Row> rows);
    /// Empties the table until the next rows come.
    void showLoading();
    /// Rows that are there stay, marked as out of date.
    void showError(const Error& error);
    [[nodiscard]] bool isLoading() const { return m_loading; }

    [[nodiscard]] const RowModel& rows() const { return *m_model; }
    [[nodiscard]] QStringList selectedKeys() const;
    /// Empty unless exactly one row is selected.
    [[nodiscard]] QString selectedKey() const;
    bool selectKey(const QString& key);

signals:
    void selectionEdited();
    /// By a double click or Enter.
    void opened(const QString& key);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void measureColumns();
    void layOutColumns();
    void saveWidths();
    void showState();
    void copySelection() const;

    RowModel* m_model;
    QLabel* m_state;
    QString m_emptyText;
    QString m_error;
    QList<int> m_contentWidths;
    bool m_loading = true;
    bool m_merging = false;
    bool m_layingOut = false;
    bool m_sizedByHand = false;
};

} // namespace jobwheel::gui

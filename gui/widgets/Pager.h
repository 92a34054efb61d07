#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace jobwheel::gui {

/// Steps through a list that the server pages by cursor.
class Pager : public QWidget
{
    Q_OBJECT
public:
    static constexpr int pageSize = 200;

    explicit Pager(const QString& name);

    /// That of the page on show; empty for the first.
    [[nodiscard]] QString cursor() const { return m_cursors.isEmpty() ? QString() : m_cursors.last(); }
    void showPage(qsizetype rows, const QString& nextCursor);
    void rewind();

signals:
    void turned();

private:
    QStringList m_cursors;
    QString m_nextCursor;
    QLabel* m_range;
    QToolButton* m_first;
    QToolButton* m_previous;
    QToolButton* m_next;
};

} // namespace jobwheel::gui

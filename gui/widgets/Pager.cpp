#include "widgets/Pager.h"

#include "widgets/Controls.h"
#include "widgets/Format.h"
#include "widgets/Icons.h"

#include <QToolButton>

namespace jobwheel::gui {

Pager::Pager(const QString& name)
    : m_range(mutedLabel()), m_first(new QToolButton), m_previous(new QToolButton), m_next(new QToolButton)
{
    setObjectName(name);
    const auto setUp = [this](QToolButton* button, const QString& id, const QString& text,
                              const std::function<void()>& step) {
        button->setObjectName(id);
        button->setText(text);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [this, step] {
            // The buttons stay enabled until the page comes, or the one that has the focus would lose it.
            step();
            m_nextCursor.clear();
            m_range->clear();
            m_first->setEnabled(true);
            emit turned();
        });
    };
    setUp(m_first, "first", tr("First page"), [this] { m_cursors.clear(); });
    setUp(m_previous, "previous", tr("Previous"), [this] { m_cursors = m_cursors.mid(0, m_cursors.size() - 1); });
    setUp(m_next, "next", tr("Next"), [this] {
        if (!m_nextCursor.isEmpty())
            m_cursors << m_nextCursor;
    });
    m_previous->setIcon(iconOf(Glyph::Previous));
    m_next->setIcon(iconOf(Glyph::Next));
    m_next->setLayoutDirection(Qt::RightToLeft);
    setLayout(rowOf({m_range, nullptr, m_first, m_previous, m_next}));
    rewind();
}

void Pager::showPage(qsizetype rows, const QString& nextCursor)
{
    m_nextCursor = nextCursor;
    const qsizetype before = m_cursors.size() * pageSize;
    const bool paged = !m_cursors.isEmpty() || !nextCursor.isEmpty();
    if (rows == 0)
        m_range->clear();
    else if (paged)
        m_range->setText(tr("Rows %1 to %2").arg(Format::count(before + 1), Format::count(before + rows)));
    else
        m_range->setText(tr("%Ln row(s)", nullptr, static_cast<int>(rows)));
    m_first->setEnabled(!m_cursors.isEmpty());
    m_previous->setEnabled(!m_cursors.isEmpty());
    m_next->setEnabled(!nextCursor.isEmpty());
    for (QToolButton* button : {m_first, m_previous, m_next})
        button->setVisible(paged);
}

void Pager::rewind()
{
    m_cursors.clear();
    showPage(0, {});
}

} // namespace jobwheel::gui

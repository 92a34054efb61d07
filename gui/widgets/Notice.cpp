#include "widgets/Notice.h"

#include "base/Text.h"
#include "base/Time.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"

#include <QAccessible>
#include <QToolButton>

namespace jobwheel::gui {

Notice::Notice(const QString& name, Kind kind)
    : Card(rowOf({})), m_kind(kind), m_icon(new ToneIcon), m_text(paragraphLabel("text"))
{
    setObjectName(name);
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setContentsMargins(12, 7, 8, 7);
    box->addWidget(m_icon);
    box->addWidget(m_text, 1);
    if (kind == Passing) {
        auto* dismiss = new QToolButton;
        dismiss->setIcon(iconOf(Glyph::Close));
        dismiss->setAutoRaise(true);
        dismiss->setAccessibleName(tr("Dismiss"));
        connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
        box->addWidget(dismiss);
    }
    m_expiry.setSingleShot(true);
    m_expiry.setInterval(15s);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Notice::display(const Mark& message)
{
    setTone(message.tone);
    m_icon->setTone(message.tone);
    m_text->setText(shortened(message.text, 1200));
    setAccessibleName(m_text->text());
    show();
    if (m_kind == Passing && message.tone == Tone::Good)
        m_expiry.start();
    else
        m_expiry.stop();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notice::addButton(QPushButton* button)
{
    layout()->addWidget(button);
}

} // namespace jobwheel::gui

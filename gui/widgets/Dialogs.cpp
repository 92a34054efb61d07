#include "widgets/Dialogs.h"

#include "widgets/Controls.h"

#include <QDialogButtonBox>

namespace jobwheel::gui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), m_content(columnOf({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto* buttons = new QDialogButtonBox;
    m_accept = buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept");
    m_cancel = buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    m_cancel->setObjectName("cancel");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_content->setSpacing(10);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins(16, 16, 16, 14);
    box->setSpacing(14);
    box->addLayout(m_content, 1);
    box->addWidget(buttons);
    m_accept->setDefault(true);
}

void FormDialog::addText(const QString& text)
{
    QLabel* label = paragraphLabel("text");
    label->setText(text);
    label->setMinimumWidth(widthOfLetters(60));
    m_content->addWidget(label);
}

void FormDialog::confirm(QWidget* parent, const QString& question, const QString& acceptText,
                         std::function<void()> action)
{
    auto* dialog = new FormDialog(parent, acceptText, acceptText);
    dialog->addText(question);
    dialog->m_cancel->setDefault(true);
    dialog->m_cancel->setFocus();
    connect(dialog, &QDialog::accepted, parent, std::move(action));
    dialog->open();
}

void chooseFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                std::function<void(const QString&)> chosen)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (suggestion.isEmpty()) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
        dialog->selectFile(suggestion);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

} // namespace jobwheel::gui

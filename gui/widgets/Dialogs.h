#pragma once

// No dialog runs an event loop of its own: each opens, returns, and deletes itself when it closes.

#include <QDialog>
#include <QFileDialog>

#include <functional>

class QBoxLayout;
class QDialogButtonBox;

namespace jobwheel::gui {

/// Content above a named button and Cancel.
class FormDialog : public QDialog
{
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);

    [[nodiscard]] QBoxLayout* content() const { return m_content; }
    [[nodiscard]] QPushButton* acceptButton() const { return m_accept; }
    void addText(const QString& text);

    /// Asks before something that cannot be undone. Cancel is the default.
    static void confirm(QWidget* parent, const QString& question, const QString& acceptText,
                        std::function<void()> action);

private:
    QBoxLayout* m_content;
    QPushButton* m_accept;
    QPushButton* m_cancel;
};

/// `suggestion` is the name offered when saving; without one an existing file is asked for.
void chooseFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                std::function<void(const QString&)> chosen);

} // namespace jobwheel::gui

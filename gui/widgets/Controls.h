#pragma once

// Small builders for the controls and layouts that every page uses.

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

#include <functional>

namespace jobwheel::gui {

/// Of Latin text. A font's own average would be twice that on a Chinese system.
int widthOfLetters(int count);

/// Labels never guess that their text is HTML.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {}, double scale = 1);
/// Wraps, and can be selected and copied.
QLabel* paragraphLabel(const QString& name);

/// Tool tips have no plain-text mode, so the text is escaped.
QString plainToolTip(const QString& text);

QPushButton* pushButton(const QString& name, const QString& text, QObject* context, std::function<void()> action);

/// `title` is both the placeholder and the accessible name.
QLineEdit* lineEdit(const QString& name, const QString& title);
/// Calls `action` when typing pauses, or at once on Enter.
void whenTyped(QLineEdit* edit, QObject* context, const std::function<void()>& action);

/// A null widget is a stretch.
QBoxLayout* rowOf(const QList<QWidget*>& widgets);
QBoxLayout* columnOf(const QList<QWidget*>& widgets);
QWidget* panelOf(QLayout* layout);
QWidget* titled(const QString& title, QWidget* content);

/// Remembers its position under `name`. The shares are per cent.
QSplitter* splitterOf(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                      int firstShare);

/// Opens the system's browser, for http and https addresses only.
bool openWebPage(const QString& address);

} // namespace jobwheel::gui

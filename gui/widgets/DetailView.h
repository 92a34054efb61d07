#pragma once

#include <QTextEdit>

namespace jobwheel::gui {

/// One record laid out for reading. Every text is inserted as plain text.
class DetailView : public QTextEdit
{
public:
    struct Part {
        QString label;
        QString text;
        bool operator==(const Part&) const = default;
    };

    /// Parts with no text are left out.
    struct Content {
        QString title;
        QString subtitle;
        QList<Part> fields;
        QList<Part> sections;
        bool operator==(const Content&) const = default;
    };

    DetailView(const QString& name, const QString& title, const QString& emptyText);

    /// Keeps the scroll position while the title stays the same.
    void display(Content content);

protected:
    void changeEvent(QEvent* event) override;

private:
    void compose();

    Content m_content;
};

} // namespace jobwheel::gui

#pragma once

#include "client/Link.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace jobwheel::gui {

class Choice;

/// The search box and the filters, as the query of GET /postings.
class PostingFilters : public QWidget
{
    Q_OBJECT
public:
    explicit PostingFilters(Link& link);

    [[nodiscard]] QMap<QString, QString> query() const;
    [[nodiscard]] bool isFiltering() const;
    /// Clears every filter; given a source, keeps to that one.
    void reset(const Source& source = {});

signals:
    void changed();

private:
    void addSubjects(QStringList subjects);
    void announce();

    /// By the name of their parameter.
    QMap<QString, QLineEdit*> m_texts;
    QMap<QString, Choice*> m_choices;
    QPushButton* m_clear;
    struct Vocabularies {
        QStringList subjects;
        JOBWHEEL_JSON_FIELDS(subjects)
    };
    Poll<Vocabularies> m_vocabularies;
};

} // namespace jobwheel::gui

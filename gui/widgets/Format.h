#pragma once

#include "model/Posting.h"
#include "model/Source.h"

#include <QCoreApplication>

namespace jobwheel::gui {

Instant currentInstant();

/// Numbers, times and amounts in the operator's language. What is unknown becomes an empty text.
class Format
{
    Q_DECLARE_TR_FUNCTIONS(Format)
public:
    static QString count(qint64 number);
    static QString decimal(double number);
    /// In its two largest units: "5 min 12 s".
    static QString span(Duration duration);
    static QString ago(std::optional<Instant> instant);
    static QString countdown(Instant instant);
    /// Local time, with the date unless it is today.
    static QString moment(std::optional<Instant> instant);
    static QString day(std::optional<Instant> instant);
    static QString pay(const Posting& posting);
    static QString place(const Posting& posting);
    static QString sourceName(const QString& name, const QString& url);
    /// Leaves out the empty ones.
    static QString list(QStringList items);
};

} // namespace jobwheel::gui

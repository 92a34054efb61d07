#pragma once

#include <QString>
#include <QUrl>

namespace jobwheel {

/// One line that cannot steer a terminal: control and direction-override characters become spaces.
QString printable(QString text);

/// At most `length` characters, ending in an ellipsis if cut.
QString shortened(const QString& text, qsizetype length);

/// As contains(), but several times quicker over a long text that seldom has the first character of `part`.
bool holdsRare(QStringView text, QStringView part);

/// Whether `test` holds for any unit. It looks at all of them, so that the compiler can look at many at once.
template <typename Unit, typename Test>
bool anyUnit(const Unit* units, qsizetype count, Test test)
{
    Unit found = 0;
    for (qsizetype index = 0; index < count; ++index)
        found |= test(units[index]) ? 1 : 0;
    return found != 0;
}

bool isWebUrl(const QUrl& url);

} // namespace jobwheel

#include "normalize/Deadline.h"

#include "normalize/Terms.h"

#include <QRegularExpression>

namespace jobwheel {

namespace {

QDate deadlineIn(const QString& line, const QString& country, Instant now)
{
    const Tokens tokens(line);
    qsizetype end = line.size();
    for (const Term& term : termWords().allIn(tokens)) {
        if (term.is("open"))
            return {};
        if (term.is("later") || (term.is("label") && term.meaning->value == u"start"))
            end = std::min(end, tokens[term.first].begin);
    }
    const QString words = line.first(end);
    static const QRegularExpression year(R"((?<!\d)(?:20\d\d|\d\d?([/.-])\d\d?\1\d\d)(?!\d))");
    const QRegularExpressionMatch first = year.match(words);
    if (!first.hasMatch() || year.match(words, first.capturedEnd()).hasMatch())
        return {};
    const std::optional<Moment> moment = readDate(words, country, now, Tense::Future);
    const bool ofThatYear = moment && first.captured().right(2).toInt() == moment->day.year() % 100;
    return ofThatYear ? moment->day : QDate();
}

} // namespace

std::optional<Moment> readDeadline(const QStringList& lines, const QString& country, Instant now)
{
    QDate agreed;
    for (const QString& line : lines) {
        const QDate day = deadlineIn(line, country, now);
        if (!day.isValid() || (agreed.isValid() && day != agreed))
            return std::nullopt;
        agreed = day;
    }
    // The time of day is in a zone that the line seldom names.
    return agreed.isValid() ? std::optional(Moment{agreed, std::nullopt}) : std::nullopt;
}

} // namespace jobwheel

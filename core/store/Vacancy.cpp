#include "store/Vacancy.h"

namespace jobwheel {

namespace {

constexpr Duration closingDatesWithin = 36h; // Sites round a deadline to the day, each in its own zone.
constexpr Duration postingDatesWithin = 24h * 14;

QString comparableWords(const QString& text)
{
    QString words;
    for (const QChar character : text) {
        if (character == u'&')
            words += u" and ";
        else if (character.isLetterOrNumber() || character == u'+' || character == u'#')
            words += character.toCaseFolded();
        else if (character != u'\'' && character != u'’' && character != u'.')
            words += u' ';
    }
    words = words.simplified();
    return words.startsWith(u"the ") ? words.mid(4) : words;
}

QString comparableTitle(const QString& title)
{
    const QString words = comparableWords(title);
    return words.startsWith(u"teacher of ") ? words.mid(11) + " teacher" : words;
}

/// Unset unless both state it.
std::optional<bool> statedAlike(QString one, QString other)
{
    if (one.isEmpty() || other.isEmpty())
        return std::nullopt;
    return one.remove(u' ').compare(other.remove(u' '), Qt::CaseInsensitive) == 0;
}

std::optional<bool> statedAlike(std::optional<Instant> one, std::optional<Instant> other, Duration within)
{
    return one && other ? std::optional(std::chrono::abs(*one - *other) <= within) : std::nullopt;
}

} // namespace

std::optional<Hash> vacancyKey(const Posting& posting)
{
    const QString hirer = comparableWords(posting.school.isEmpty() ? posting.employer : posting.school);
    if (hirer.isEmpty())
        return std::nullopt;
    return hashText(comparableTitle(posting.title), hashText(hirer));
}

bool isSameVacancy(const VacancyFacts& one, const VacancyFacts& other)
{
    // The more exact fact decides: one site may name the village and the other the post town.
    std::optional<bool> place = statedAlike(one.postalCode, other.postalCode);
    if (!place.has_value())
        place = statedAlike(one.city, other.city);
    std::optional<bool> dates = statedAlike(one.expiresAt, other.expiresAt, closingDatesWithin);
    if (!dates.has_value())
        dates = statedAlike(one.postedAt, other.postedAt, postingDatesWithin);
    return statedAlike(one.country, other.country).value_or(true) && place.value_or(true) && dates.value_or(true) &&
           (place.has_value() || dates.has_value());
}

} // namespace jobwheel

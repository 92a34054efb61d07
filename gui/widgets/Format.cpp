#include "widgets/Format.h"

#include "widgets/Words.h"

#include <QLocale>

#include <cmath>

namespace jobwheel::gui {

Instant currentInstant()
{
    return fromEpochMs(QDateTime::currentMSecsSinceEpoch());
}

QString Format::count(qint64 number)
{
    return QLocale().toString(number);
}

QString Format::decimal(double number)
{
    if (number > 0 && number < 0.1)
        return QLocale().toString(number, 'f', std::min(6, 1 - static_cast<int>(std::floor(std::log10(number)))));
    return QLocale().toString(number, 'f', number == std::floor(number) ? 0 : 2);
}

QString Format::span(Duration duration)
{
    if (duration < 1s)
        return tr("%1 ms").arg(std::max<qint64>(0, duration.count()));
    const qint64 seconds = duration / 1s;
    const QStringList parts{tr("%1 d").arg(seconds / 86400), tr("%1 h").arg(seconds / 3600 % 24),
                            tr("%1 min").arg(seconds / 60 % 60), tr("%1 s").arg(seconds % 60)};
    const std::array<qint64, 5> amounts{seconds / 86400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60, 0};
    int first = 0;
    while (amounts.at(first) == 0)
        ++first;
    return parts.mid(first, amounts.at(first + 1) == 0 ? 1 : 2).join(u' ');
}

QString Format::ago(std::optional<Instant> instant)
{
    if (!instant)
        return {};
    const Duration age = currentInstant() - *instant;
    if (age < 2s)
        return tr("just now");
    const Duration unit = age < 1min ? 1s : age < 1h ? 60s : age < 48h ? 3600s : 86400s;
    return tr("%1 ago").arg(span(age / unit * unit));
}

QString Format::countdown(Instant instant)
{
    const Duration left = instant - currentInstant();
    return left < 1s ? tr("due") : tr("in %1").arg(span(left));
}

QString Format::moment(std::optional<Instant> instant)
{
    if (!instant)
        return {};
    const QDateTime local = toDateTime(*instant).toLocalTime();
    return local.date() == QDate::currentDate() ? local.toString(u"HH:mm:ss") : local.toString(u"yyyy-MM-dd HH:mm");
}

QString Format::day(std::optional<Instant> instant)
{
    // In UTC, because a site's bare date is stored as midnight there.
    return instant ? toDateTime(*instant).toUTC().date().toString(Qt::ISODate) : QString();
}

QString Format::pay(const Posting& posting)
{
    const auto& low = posting.salaryMin;
    const auto& high = posting.salaryMax;
    if (!low && !high)
        return posting.salaryText;
    const QString amount =
        low && high && low != high ? decimal(*low) + u'–' + decimal(*high) : decimal(low ? *low : *high);
    const QString rate = tr("%1 %2 %3", "currency, amount, period")
                             .arg(posting.salaryCurrency, amount, Words::of(posting.salaryPeriod))
                             .simplified();
    return !high ? tr("from %1").arg(rate) : !low ? tr("up to %1").arg(rate) : rate;
}

QString Format::place(const Posting& posting)
{
    QStringList parts{posting.city, posting.region, posting.country};
    parts.removeAll(QString());
    parts.removeDuplicates();
    return posting.city.isEmpty() && !posting.location.isEmpty() ? posting.location : parts.join(u", ");
}

QString Format::sourceName(const QString& name, const QString& url)
{
    return name.isEmpty() ? url.section("://", 1) : name;
}

QString Format::list(QStringList items)
{
    items.removeAll(QString());
    return items.join(tr(", ", "between the items of a list"));
}

} // namespace jobwheel::gui

#include "normalize/Salary.h"

#include "normalize/CleanText.h"
#include "normalize/Gazetteer.h"

namespace jobwheel {

namespace {

constexpr qsizetype longestPayLine = 500;
/// In dollar-sized currencies. A range above it is a salary, whatever allowance is named beside it.
constexpr double largestAllowance = 15'000;

/// Drops what cannot be true: figures that are too small or large for any job, or a period that they contradict.
Pay plausible(Pay pay)
{
    if (!isDollarSized(pay.currency))
        return pay.highest() < 1e11 ? pay : Pay{};
    if (pay.highest() > 3e6 || pay.highest() < 2 || (pay.period == SalaryPeriod::Year && pay.highest() < 500))
        return {};
    if ((pay.period == SalaryPeriod::Hour && pay.lowest() > 2000) ||
        (pay.period == SalaryPeriod::Day && pay.lowest() > 9000))
        pay.period.reset();
    if (pay.min && pay.max && *pay.max > 10'000 && *pay.min * 200 < *pay.max)
        pay.min.reset();
    return pay;
}

bool isSalarySized(const PayOffer& offer)
{
    return offer.isRange && isDollarSized(offer.pay.currency) && offer.pay.lowest() >= largestAllowance;
}

bool isPayInLine(const PayOffer& offer, const PayText& text)
{
    const bool namedExtra = offer.extraDistance && *offer.extraDistance <= (offer.hasPeriod ? 0 : 3);
    if (offer.cue == PayCue::OtherMoney || ((namedExtra || offer.cue == PayCue::Extra) && !isSalarySized(offer)))
        return false;
    if ((offer.hasCurrency && !offer.pay.currency.isEmpty()) || offer.multiplied)
        return true;
    const auto isYear = [](double value) { return value >= 2015 && value <= 2049; };
    const bool periodFollows = text.term(offer.last - 1).is("period");
    if (isYear(offer.pay.lowest()) && (!offer.pay.max || isYear(offer.pay.highest())) && !periodFollows)
        return false;
    // A number that ends some other phrase, such as a date or a reference.
    const bool afterOtherWord = text.tokens().is(offer.first - 1, TokenKind::Word) && !text.term(offer.first - 1);
    if (afterOtherWord && !offer.isRange && !offer.hasPeriod && offer.cue != PayCue::Pay)
        return false;
    const bool alone = offer.first == 0 && offer.last == text.tokens().size();
    const bool justCued = offer.cue == PayCue::Pay && offer.cueDistance <= 1 && offer.hasPeriod;
    return periodFollows || justCued || offer.pay.lowest() >= 1000 || (alone && offer.pay.lowest() >= 7);
}

bool isPayInProse(const PayOffer& offer, const PayText& text)
{
    const Pay& pay = offer.pay;
    const bool cued = offer.cue == PayCue::Pay;
    const bool justCued = cued && offer.cueDistance <= 6;
    if (!offer.hasCurrency || offer.cue == PayCue::OtherMoney || (offer.cue == PayCue::Extra && !isSalarySized(offer)))
        return false;
    if (offer.extraDistance && !(cued && isSalarySized(offer)) &&
        !(justCued && offer.hasPeriod && *offer.extraDistance > 1))
        return false;
    const bool standsAlone = text.tokens().size() - (offer.last - offer.first) <= 10;
    if (!isDollarSized(pay.currency))
        return pay.highest() >= 20 && (justCued || (offer.isRange && (cued || (offer.hasPeriod && standsAlone))));
    if (pay.period == SalaryPeriod::Hour)
        return pay.lowest() >= 5;
    if (pay.period == SalaryPeriod::Day)
        return pay.lowest() >= 50 && (cued || offer.isRange || standsAlone);
    if (pay.period == SalaryPeriod::Week || pay.period == SalaryPeriod::Month)
        return pay.highest() >= 300 && (justCued || (offer.isRange && (cued || standsAlone)));
    if (pay.highest() >= largestAllowance)
        return offer.isRange ? cued || offer.hasPeriod || standsAlone
                             : justCued || (cued && !offer.multiplied) || (offer.hasPeriod && standsAlone);
    return offer.isRange ? justCued || (cued && pay.highest() < 300)
                         : cued && offer.cueDistance <= 2 && pay.highest() >= 10;
}

bool mentionsPartTimeBasis(const PayText& text)
{
    for (qsizetype index = 0; index < text.tokens().size(); ++index) {
        if (const Term term = text.term(index); term.is("basis") && term.meaning->value == u"share")
            return true;
    }
    return false;
}

/// The first offer that is pay. Of a full-time and a pro-rata figure, the full-time one is the larger.
Pay chosenPay(const PayText& text, const QString& country, bool (*isPay)(const PayOffer&, const PayText&))
{
    Pay chosen;
    for (const PayOffer& offer : offersIn(text, country)) {
        // The second figure of such a pair leans on the words before the first.
        const bool pairs = chosen.hasFigures() && offer.pay.currency == chosen.currency && isPayInLine(offer, text);
        Pay pay = pairs || isPay(offer, text) ? plausible(offer.pay) : Pay{};
        if (!chosen.hasFigures()) {
            chosen = pay;
        } else if (pairs && pay.hasFigures() && mentionsPartTimeBasis(text)) {
            const bool annual = chosen.period.value_or(SalaryPeriod::Year) == SalaryPeriod::Year &&
                                pay.period.value_or(SalaryPeriod::Year) == SalaryPeriod::Year;
            if (!annual)
                continue;
            chosen.period = pay.period = pay.period ? pay.period : chosen.period;
            if (pay.lowest() > chosen.lowest() + 1 && pay.highest() > chosen.highest())
                chosen = pay;
        }
    }
    return chosen;
}

bool isCurrencySign(char16_t unit)
{
    return unit == u'$' ||
           (unit >= 0xA3 && QStringView(u"£€¥₹₩₱₪₺₽₫฿￥円元万萬").contains(unit));
}

/// A cheap test for a currency beside the number from `begin` to `end`.
bool hasCurrencyBeside(QStringView text, qsizetype begin, qsizetype end)
{
    const QStringView before = text.first(begin).right(5).trimmed();
    QStringView after = text.sliced(end).left(7).trimmed();
    if (after.startsWith(u'k', Qt::CaseInsensitive) && !after.startsWith(u"kr"))
        after = after.sliced(1).trimmed();
    if ((!before.isEmpty() && isCurrencySign(before.back().unicode())) ||
        (!after.isEmpty() && isCurrencySign(after[0].unicode())))
        return true;
    const auto isCode = [](QStringView word) {
        return word.size() == 3 && std::all_of(word.begin(), word.end(), [](QChar letter) { return letter.isUpper(); });
    };
    return isCode(before.right(3)) || isCode(after.left(3)) || after.startsWith(u"euro", Qt::CaseInsensitive) ||
           after.startsWith(u"kr") || after.startsWith(u"zł") || after.startsWith(u"Kč") || before.endsWith(u"Rs.");
}

/// The line around a position, within bounds, after the line above where that is likely to be its heading.
QString passageAround(QStringView text, qsizetype at, qsizetype& end)
{
    constexpr qsizetype reach = 260;
    const QStringView before = text.first(at).right(reach);
    const qsizetype lineStart = before.lastIndexOf(u'\n') + 1;
    const QStringView after = text.sliced(at).left(reach);
    end = at + (after.contains(u'\n') ? after.indexOf(u'\n') : after.size());
    while (end < text.size() && end > at + reach / 2 && text[end] != u'\n' && !text.sliced(end).startsWith(u". ") &&
           end < at + 2 * reach)
        ++end;
    const QString line = before.sliced(lineStart).toString() + text.sliced(at, end - at).toString();
    QStringView above = before.first(lineStart).trimmed();
    above = above.sliced(above.lastIndexOf(u'\n') + 1);
    const bool hasOwnAmount =
        std::any_of(above.begin(), above.end(), [](QChar each) { return isCurrencySign(each.unicode()); });
    const bool heads = !hasOwnAmount && !above.startsWith(u'•') && (above.endsWith(u':') || above.size() < 70);
    return heads && before.size() - lineStart < 45 ? above.toString() + u'\n' + line : line;
}

/// Some boards give "Minimum salary" and "Maximum salary" as two labelled lines.
void takeLabelledMaximum(QStringView following, const QString& country, Pay& pay)
{
    if (!following.trimmed().startsWith(u"max", Qt::CaseInsensitive))
        return;
    const Pay upper = chosenPay(PayText(following.toString()), country, isPayInLine);
    if (upper.currency == pay.currency && upper.highest() > pay.highest()) {
        pay.max = upper.highest();
        pay.text += " - " + cleanLine(upper.text);
    }
}

/// What a field such as "per-hour-wage" or "1 YEAR" says, or a pay line that has no figures.
Term periodNamedIn(const PayText& text, bool unitsCount)
{
    for (qsizetype index = 0; index < text.tokens().size(); ++index) {
        const Term term = text.term(index);
        if (term.is("period") ||
            (unitsCount && (term.is("extra") || (term.is("unit") && text.tokens().integer(index - 1) <= 1))))
            return term;
    }
    return {};
}

std::optional<SalaryPeriod> periodOf(const Term& term)
{
    return term ? enumFromName<SalaryPeriod>(term.meaning->value) : std::nullopt;
}

QString currencyOfField(const QString& field, const QString& country)
{
    const PayText text(field.left(40));
    if (const Term term = text.term(0); term.is("currency"))
        return currencyCode(term.meaning->value, country);
    const bool code =
        text.tokens().size() == 1 && text.tokens().is(0, TokenKind::Word) && text.tokens().text(0).size() == 3;
    return code ? text.tokens().text(0).toString().toUpper() : QString();
}

struct Bound {
    std::optional<double> value;
    QString currency;
    QString words; ///< Where the field holds more than one amount.
};

Bound readBoundField(const QString& field, bool isRate)
{
    const QString line = capped(cleanLine(field), longestPayLine);
    if (line.isEmpty())
        return {};
    const PayText text(line);
    const auto amount = amountAt(text, std::max<qsizetype>(text.term(0).last, 0), 0);
    if (!amount || amount->first > 0 || amount->last < text.tokens().size())
        return {.words = line};
    const double value = amount->value() / (isRate && amount->maybeDecimal ? 1000 : 1);
    return {value > 0 ? std::optional(value) : std::nullopt, amount->currency, {}};
}

} // namespace

Pay readPayLine(const QString& line, const QString& country)
{
    const QString words = capped(cleanLine(line), longestPayLine);
    Pay pay = words.isEmpty() ? Pay{} : chosenPay(PayText(words), country, isPayInLine);
    pay.text = words;
    return pay;
}

Pay findPayInText(const QString& description, const QString& country)
{
    const QStringView text = description;
    const QString localCurrency = currencyOfCountry(country);
    Pay foreign;
    int passages = 0;
    for (qsizetype at = 0; at < text.size() && passages < 40; ++at) {
        if (!isAsciiDigit(text[at]))
            continue;
        qsizetype end = at;
        while (end < text.size() && (isAsciiDigit(text[end]) || text[end] == u',' || text[end] == u'.'))
            ++end;
        if (hasCurrencyBeside(text, at, end)) {
            ++passages;
            const QString passage = passageAround(text, at, end);
            Pay pay = chosenPay(PayText(passage), country, isPayInProse);
            pay.text = cleanLine(pay.text);
            if (pay.min && pay.min == pay.max && passage.contains(u"minimum", Qt::CaseInsensitive))
                takeLabelledMaximum(text.sliced(end).left(120), country, pay);
            if (pay.hasFigures() && (localCurrency.isEmpty() || pay.currency == localCurrency))
                return pay;
            if (!foreign.hasFigures())
                foreign = pay;
        }
        at = end;
    }
    return foreign;
}

Pay readPay(const RawSalary& salary, const QString& description, const QString& country)
{
    const Term periodField = periodNamedIn(PayText(salary.period.left(60)), true);
    const QString currencyField = currencyOfField(salary.currency, country);
    const bool isRate = periodOf(periodField) == SalaryPeriod::Hour;
    const Bound low = readBoundField(salary.min, isRate);
    const Bound high = readBoundField(salary.max, isRate);

    Pay line = readPayLine(salary.text, country);
    if (const QString words = low.words.isEmpty() ? high.words : low.words; !line.hasFigures() && !words.isEmpty()) {
        const bool twoEnds = !high.words.isEmpty() && high.words != words;
        const Pay worded = readPayLine(twoEnds ? words + " - " + high.words : words, country);
        if (worded.hasFigures() || line.text.isEmpty())
            line = worded;
    }
    if (periodField.is("extra"))
        return {.text = line.text};

    Pay pay{low.value, high.value, currencyField, periodOf(periodField)};
    if (pay.hasFigures()) {
        if (pay.min && pay.max && *pay.min > *pay.max)
            std::swap(pay.min, pay.max);
        if (pay.currency.isEmpty())
            pay.currency = line.currency.isEmpty() ? currencyCode(low.value ? low.currency : high.currency, country)
                                                   : line.currency;
        if (!periodField)
            pay.period = line.hasFigures() ? line.period : periodOf(periodNamedIn(PayText(line.text), false));

        pay = plausible(pay);
    }
    if (!pay.hasFigures() && line.hasFigures()) {
        pay = line;
        const bool signIsShared = line.currency == currencyCode({}, country) || line.text.contains(u'$');
        if (!currencyField.isEmpty() && signIsShared && !line.text.contains(u'£') && !line.text.contains(u'€'))
            pay.currency = currencyField;
        // Sites fill the period field by default, so it counts only where the figures fit it.
        if (Pay dated = pay; !pay.period) {
            dated.period = periodOf(periodField);
            pay.period = plausible(dated).period;
        }
    }
    if (!pay.hasFigures()) {
        pay = findPayInText(description, country);
    } else if (!pay.period && !periodField) {
        if (const Pay described = findPayInText(description, country); described.lowest() == pay.lowest())
            pay.period = described.period;
    }
    if (!line.text.isEmpty())
        pay.text = line.text;
    return pay;
}

} // namespace jobwheel

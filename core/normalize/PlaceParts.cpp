#include "normalize/PlaceParts.h"

#include "normalize/Vocabulary.h"

#include <QRegularExpression>

namespace jobwheel {

namespace {

const Vocabulary& placeWords()
{
    static const Vocabulary words("places");
    return words;
}

/// Tokens from `first` up to but not including `last`.
struct TokenSpan {
    qsizetype first = 0;
    qsizetype last = 0;
};

class PlaceSplitter
{
public:
    explicit PlaceSplitter(const QString& line) : m_tokens(line) {}

    PlaceParts split()
    {
        qsizetype first = 0;
        for (qsizetype at = 0; at <= m_tokens.size(); ++at) {
            if (at < m_tokens.size() && !isSeparator(at))
                continue;
            // "US-Chicago, US-Seattle".
            m_startsPlace =
                m_startsPlace || (first > 0 && m_tokens.text(first + 1) == u"-" && m_tokens.isAttached(first + 2) &&
                                  m_tokens.written(first).size() == 2 && m_tokens.written(first).back().isUpper());
            readClause({first, at});
            m_startsPlace = m_startsPlace || m_tokens.isOneOf(at, {u";", u"|", u"•"});
            first = at + 1;
        }
        return m_result;
    }

private:
    [[nodiscard]] bool isSeparator(qsizetype at) const
    {
        if (m_tokens.isAttached(at) && m_tokens.text(at) == u"-" && m_tokens.text(at - 2) == u"-" &&
            placeWords().at(m_tokens, at - 1).is("prefix"))
            return false; // "Henley-on- Thames"
        if (m_tokens.text(at) == u"-")
            return !m_tokens.isAttached(at) || !m_tokens.isAttached(at + 1) || m_tokens.written(at) != u"-";
        return m_tokens.written(at) == u"I" ||
               m_tokens.isOneOf(at, {u",", u";", u"|", u"•", u"(", u")", u"[", u"]", u":", u">", u"·", u"~", u"@"});
    }

    [[nodiscard]] QString wordsOf(TokenSpan span) const
    {
        const qsizetype begin = m_tokens[span.first].begin;
        return m_tokens.source().sliced(begin, m_tokens[span.last - 1].end - begin);
    }

    PlacePart& add(TokenSpan span)
    {
        return m_result.parts.emplace_back(PlacePart{.startsPlace = std::exchange(m_startsPlace, false),
                                                     .begin = m_tokens[span.first].begin,
                                                     .end = m_tokens[span.last - 1].end});
    }

    /// Codes count only in capitals, or alone between commas: "in", "or" and "me" are words too.
    [[nodiscard]] QList<GazetteerEntry> meaningsOf(TokenSpan span, bool alone) const
    {
        if (m_tokens.is(span.first, TokenKind::Symbol) || m_tokens.is(span.last - 1, TokenKind::Symbol))
            return {};
        const QString name = wordsOf(span);
        QList<GazetteerEntry> meanings = lookUpPlace(name);
        if (name.contains(u'/'))
            meanings.removeIf([](const GazetteerEntry& entry) { return entry.kind == PlaceKind::CityAlias; });
        const bool capitals = name == name.toUpper();
        if (name.size() <= 3 && !capitals && !(alone && name.size() == 2 && name != u"or" && name != u"in"))
            meanings.removeIf(
                [](const GazetteerEntry& entry) { return !entry.isCity() && entry.kind != PlaceKind::Country; });
        // Three letters are more often an airport or a site than a country.
        if (name.size() == 3 && m_tokens.size() <= 1)
            meanings.removeIf([](const GazetteerEntry& entry) { return entry.kind == PlaceKind::CountryCode; });
        return meanings;
    }

    bool addIfKnown(TokenSpan span, bool alone)
    {
        QList<GazetteerEntry> meanings = meaningsOf(span, alone);
        if (meanings.isEmpty())
            return false;
        PlacePart& part = add(span);
        part.name = wordsOf(span);
        part.meanings = std::move(meanings);
        return true;
    }

    [[nodiscard]] Term firstTerm(TokenSpan span, std::initializer_list<std::string_view> kinds) const
    {
        for (qsizetype at = span.first; at < span.last; ++at) {
            const Term term = placeWords().at(m_tokens, at);
            if (term && term.last <= span.last &&
                std::find(kinds.begin(), kinds.end(), term.meaning->kind) != kinds.end())
                return term;
            at = std::max(at, term.last - 1);
        }
        return {};
    }

    /// The words between two commas.
    void readClause(TokenSpan span)
    {
        if (span.first >= span.last)
            return;
        const Term whole = placeWords().at(m_tokens, span.first);
        const bool isOneTerm =
            whole.last == span.last &&
            (whole.is("filler") || whole.is("workplace") || whole.is("wide") || whole.is("nowhere")) &&
            !m_tokens.isOneOf(span.first, {u"or", u"in", u"co"});
        if (!isOneTerm && addIfKnown(span, true))
            return;
        if (isTownBeforeRegion(span)) {
            add(span).name = wordsOf(span);
            return;
        }
        if (const Term term = firstTerm(span, {"workplace", "wide", "nowhere"})) {
            if (term.is("workplace") && m_result.workplace != Workplace::Hybrid)
                m_result.workplace = enumFromName<Workplace>(term.meaning->value);
            m_result.spansCountries = m_result.spansCountries || term.is("wide");
            readClause({span.first, term.first});
            return readClause({term.last, span.last});
        }
        if (const QString words = wordsOf(span); namesSchool(words)) {
            if (m_result.school.isEmpty() && span.last - span.first > 1)
                m_result.school = words;
            return;
        }
        for (qsizetype at = span.first; at < span.last; ++at) {
            if (placeWords().at(m_tokens, at).is("or") && !isOregon(at) && !joinsOneName(span, at)) {
                readClause({span.first, at});
                m_startsPlace = true;
                return readClause({at + 1, span.last});
            }
        }
        if (!readAroundPostcode(span))
            readName(span);
    }

    /// Before a state or province, an unknown name is a town even with an everyday word in it: "Sioux Center, IA".
    [[nodiscard]] bool isTownBeforeRegion(TokenSpan span) const
    {
        if (span.first > 0 || span.last > 3 || m_tokens.text(span.last) != u",")
            return false;
        for (qsizetype at = 0; at < span.last; ++at) {
            const Term term = placeWords().at(m_tokens, at);
            const bool harmless = !term || term.is("prefix") || term.is("suffix") ||
                                  (term.is("site") && term.meaning->weak) || m_tokens.text(at) == u"or";
            if (!m_tokens.is(at, TokenKind::Word) || !harmless || (m_tokens.text(at) == u"or" && startsWithKnown(span)))
                return false;
        }
        qsizetype end = span.last + 1;
        while (m_tokens.is(end, TokenKind::Word))
            ++end;
        const QList<GazetteerEntry> next =
            end > span.last + 1 ? meaningsOf({span.last + 1, end}, true) : QList<GazetteerEntry>();
        return std::any_of(next.begin(), next.end(),
                           [](const GazetteerEntry& entry) { return entry.isRegion() && !entry.region.isEmpty(); });
    }

    [[nodiscard]] bool isOregon(qsizetype at) const
    {
        return m_tokens.written(at) == u"OR" &&
               (!m_tokens.is(at + 1, TokenKind::Word) || m_tokens.isOneOf(at + 1, {u"usa", u"united"}));
    }

    /// "Lewis and Clark County".
    [[nodiscard]] bool joinsOneName(TokenSpan span, qsizetype at) const
    {
        return m_tokens.text(at) != u"/" && placeWords().at(m_tokens, span.last - 1).is("county");
    }

    bool readAroundPostcode(TokenSpan span)
    {
        static const QRegularExpression postcode(
            R"((?<![\w-])(?:([A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2})|([A-Z]\d[A-Z] ?\d[A-Z]\d)|(\d{5}-\d{4})|(\d{4} ?[A-Z]{2}(?= \w))|\d{5}-\d{3}|\d{4}-\d{3}|\d{3}-\d{4}|\d\d-\d{3}|\d{3} \d\d|\d{4,6})(?![\w-]))");
        const QString words = wordsOf(span);
        if (std::none_of(words.begin(), words.end(), isAsciiDigit))
            return false;
        const QRegularExpressionMatch match = postcode.match(words);
        if (!match.hasMatch())
            return false;
        const qsizetype offset = m_tokens[span.first].begin;
        TokenSpan code{span.first, span.first};
        for (qsizetype at = span.first; at < span.last; ++at) {
            code.first += m_tokens[at].end <= offset + match.capturedStart() ? 1 : 0;
            code.last += m_tokens[at].begin < offset + match.capturedEnd() ? 1 : 0;
        }
        const bool houseNumber =
            match.lastCapturedIndex() == 0 && (firstTerm({code.last, span.last}, {"street", "site"}) ||
                                               placeWords().at(m_tokens, code.first - 1).is("site"));
        if (houseNumber || code.first >= code.last)
            return false;
        readClause({span.first, code.first});
        PlacePart& part = add(code);
        part.postalCode = match.captured();
        constexpr std::array countries{"", "GB", "CA", "US", "NL"};
        part.impliedCountry = QString::fromLatin1(countries.at(static_cast<std::size_t>(match.lastCapturedIndex())));
        readClause({code.last, span.last});
        return true;
    }

    [[nodiscard]] TokenSpan withoutFiller(TokenSpan span) const
    {
        while (span.first < span.last) {
            const Term term = placeWords().at(m_tokens, span.first);
            if (!term.is("filler") && !m_tokens.is(span.first, TokenKind::Symbol))
                break;
            span.first = std::max(term.last, span.first + 1);
        }
        while (
            span.first < span.last &&
            (placeWords().at(m_tokens, span.last - 1).is("filler") || m_tokens.is(span.last - 1, TokenKind::Symbol)) &&
            meaningsOf({span.last - 1, span.last}, false).isEmpty())
            --span.last;
        return span;
    }

    void readName(TokenSpan whole)
    {
        const TokenSpan span = withoutFiller(whole);
        if (span.first >= span.last || addIfKnown(span, false))
            return;
        if (placeWords().at(m_tokens, span.first).is("county") && span.last - span.first > 1 &&
            addIfKnown({span.first + 1, span.last}, false)) {
            m_result.parts.last().meanings.removeIf([](const GazetteerEntry& entry) { return !entry.isRegion(); });
            m_result.parts.last().name = wordsOf(span);
            return;
        }
        if (const Term county = placeWords().at(m_tokens, span.last - 1); county.is("county")) {
            if (county.meaning->value.isEmpty() && span.last - span.first > 1 &&
                addIfKnown({span.first, span.last - 1}, false))
                return;
            add(span).impliedCountry = county.meaning->value.isEmpty() ? QStringLiteral("-") : county.meaning->value;
            return;
        }
        if (const Term near = firstTerm(span, {"near"}))
            return near.first > span.first && !m_tokens.is(span.first, TokenKind::Number)
                       ? readName({span.first, near.first})
                       : void();
        if (firstTerm(span, {"street", "district"}) || splitKnownEnd(span) || splitKnownStart(span))
            return;
        if (looksLikeName(span))
            add(span).name = wordsOf(span);
    }

    /// "Austin TX", "US-CA-San Jose". In "Port Washington" or "New Lebanon" the last word is part of a small town's
    /// name.
    bool splitKnownEnd(TokenSpan span)
    {
        for (qsizetype cut = std::max(span.first + 1, span.last - 6); cut < span.last; ++cut) {
            if (!m_tokens.is(cut, TokenKind::Word))
                continue;
            const QList<GazetteerEntry> end = meaningsOf({cut, span.last}, false);
            if (end.isEmpty())
                continue;
            const bool hyphened = m_tokens.text(cut - 1) == u"-";
            const bool code =
                m_tokens.text(cut).size() <= 3 && cut + 1 == span.last && m_tokens.written(cut).back().isUpper();
            const Term before = placeWords().at(m_tokens, cut - (hyphened ? 2 : 1));
            const bool afterCode = hyphened && !isAllCapitals() && m_tokens.written(cut - 2).back().isUpper();
            const bool prefixed = before.is("prefix") && !before.meaning->weak && !afterCode;
            const bool afterKnown = startsWithKnown({span.first, cut});
            const bool wellKnown = std::any_of(end.begin(), end.end(), [](const GazetteerEntry& entry) {
                return entry.kind == PlaceKind::Country ||
                       (entry.isRegion() && (!entry.region.isEmpty() || entry.country == u"GB"));
            });
            const bool town = std::any_of(end.begin(), end.end(), std::mem_fn(&GazetteerEntry::isCity));
            if (code ? isAllCapitals() && !afterKnown && !wellKnown
                     : prefixed || !(afterKnown || (wellKnown && !town && !hyphened)))
                continue;
            if (!before.is("prefix") || !before.meaning->weak || cut > span.first + 1)
                readName({span.first, cut});
            return addIfKnown({cut, span.last}, false);
        }
        return false;
    }

    [[nodiscard]] bool isAllCapitals() const { return m_tokens.source() == m_tokens.source().toUpper(); }

    [[nodiscard]] bool startsWithKnown(TokenSpan span) const
    {
        for (qsizetype last = std::min(span.last, span.first + 4); last > span.first; --last) {
            if (!meaningsOf({span.first, last}, false).isEmpty())
                return true;
        }
        return false;
    }

    /// "London NW1", "Berlin Mitte". A small town may be named for a large one ("Houston Lake"), so the rest matters.
    bool splitKnownStart(TokenSpan span)
    {
        for (qsizetype cut = std::min(span.last - 1, span.first + 5); cut > span.first; --cut) {
            const QList<GazetteerEntry> start = meaningsOf({span.first, cut}, false);
            const bool restIsName = looksLikeName({cut, span.last}) || m_tokens.text(cut) == u"-";
            const bool stands = std::any_of(start.begin(), start.end(), [&](const GazetteerEntry& entry) {
                return entry.kind == PlaceKind::City
                           ? entry.thousands >= 200 || !looksLikeName(span)
                           : entry.kind == PlaceKind::Country && (!restIsName || m_tokens.text(span.first).size() <= 3);
            });
            const Term next = placeWords().at(m_tokens, m_tokens.text(cut) == u"-" ? cut + 1 : cut);
            if (stands && !next.is("suffix") && m_tokens.text(cut) != u"lake" &&
                !(next.is("prefix") && !m_tokens.written(next.first)[0].isUpper()))
                return addIfKnown({span.first, cut}, false);
        }
        return false;
    }

    [[nodiscard]] bool looksLikeName(TokenSpan span) const
    {
        for (qsizetype at = span.first; at < span.last; ++at) {
            if (!m_tokens.is(at, TokenKind::Word) && m_tokens.text(at) != u"-")
                return false;
        }
        const QString words = wordsOf(span);
        const bool initials =
            isCjk(words[0]) ? words.size() > 4 : words.size() <= 2 || (words.size() == 3 && words == words.toUpper());
        const bool onlyPrefix = span.last - span.first == 1 && placeWords().at(m_tokens, span.first).is("prefix");
        return !onlyPrefix && span.last - span.first <= 9 && words.count(u' ') <= 4 && !initials &&
               !firstTerm(span, {"site", "street"});
    }

    Tokens m_tokens;
    PlaceParts m_result;
    bool m_startsPlace = false;
};

} // namespace

PlaceParts splitPlaceText(const QString& line)
{
    return PlaceSplitter(line).split();
}

std::optional<Workplace> workplaceNamedIn(const Tokens& tokens, bool apart)
{
    std::optional<Workplace> found;
    for (const Term& term : placeWords().allIn(tokens)) {
        const bool bracketed = tokens.text(term.first - 1) == u"(";
        const bool endsPhrase = !tokens.is(term.last, TokenKind::Word) && !tokens.isAttached(term.last + 1);
        if (term.is("workplace") && (!apart || (!term.meaning->weak && (bracketed || endsPhrase))) &&
            found != Workplace::Hybrid)
            found = enumFromName<Workplace>(term.meaning->value);
    }
    return found;
}

bool namesSchool(const QString& name)
{
    const Tokens tokens(name);
    bool school = false;
    for (const Term& term : placeWords().allIn(tokens)) {
        if (term.is("district") || (school && term.is("street")))
            return false;
        // "College Park" and "High Wycombe" are towns; "Carroll College" and "College of Arts" are not.
        const bool placed = term.last == tokens.size() ? term.first > 0 : tokens.text(term.last) == u"of";
        school = school || (term.is("school") && (!term.meaning->weak || placed));
    }
    return school;
}

} // namespace jobwheel

#include "extract/advert/Employer.h"

#include "base/Text.h"
#include "extract/list/PageWords.h"
#include "extract/list/TitleWords.h"

#include <QRegularExpression>

namespace jobwheel {
namespace {

constexpr qsizetype searchedForEmployer = 6000;
constexpr qsizetype searchedForBody = 600;
constexpr qsizetype mostNameWords = 8;

/// "Department of Physics", "The Governors", "Our Client", "Us".
bool isUnit(const QString& name)
{
    const Tokens tokens(name);
    const Vocabulary& words = vocabulary("advert-employers");
    const qsizetype first = tokens.text(0) == u"the" ? 1 : 0;
    return words.lists(u"unit", tokens, first) ||
           (words.lists(u"unit", tokens, tokens.size() - 1) && tokens.size() <= 3);
}

/// The first run of capitalised words that holds a word such as "School" and a name beside it.
QString bodyNamedIn(const Tokens& tokens)
{
    const QString& text = tokens.source();
    const auto isCapitalised = [&](qsizetype at) {
        return tokens.is(at, TokenKind::Word) && tokens.written(at).front().isUpper();
    };
    for (qsizetype first = 0; first < tokens.size(); ++first) {
        qsizetype last = first;
        qsizetype kindEnd = 0;
        for (qsizetype at = first; isCapitalised(first) && at < first + 10; ++at) {
            const bool joins = tokens.isOneOf(at, {u"of", u"s", u"&"}) ||
                               (tokens.is(at, TokenKind::Word) ? tokens.isAttached(at)
                                                               : tokens.text(at) == u"-" && tokens.isAttached(at)) ||
                               tokens.text(at - 1) == u"-";
            if ((!isCapitalised(at) && !joins) || (at > first && tokens.is(at, TokenKind::Word) &&
                                                   tokens[at].startsSentence && tokens.text(at - 1).size() > 2))
                break;
            last = isCapitalised(at) ? at + 1 : last;
            // Not the "Foundation Stage".
            if (vocabulary("advert-employers").lists(u"body", tokens, at) &&
                vocabulary("grade-levels").at(tokens, at).last <= at + 1)
                kindEnd = at + 1;
        }
        if (kindEnd > 0) {
            const qsizetype end = tokens.text(kindEnd) == u"of" || kindEnd == first + 1 ? last : kindEnd;
            const QString name = text.sliced(tokens[first].begin, tokens[end - 1].end - tokens[first].begin);
            if (const TitleWords words = titleWordsOf(name);
                words.unknown > 0 && !isUnit(name) && !words.role && !words.other && !words.sentence && end > first + 1)
                return name;
        }
        first = std::max(first, last - 1);
    }
    return {};
}

QString bodyNamedIn(const QString& text)
{
    return bodyNamedIn(Tokens(text.left(searchedForBody)));
}

bool isPartOfName(const Tokens& tokens, qsizetype at)
{
    if (tokens.is(at, TokenKind::Word) && tokens.written(at).front().isUpper())
        return true;
    const bool joins =
        tokens.isOneOf(at, {u"of", u"s", u"&", u"for", u"de"}) || (tokens.text(at) == u"-" && tokens.isAttached(at));
    return joins && tokens.is(at + 1, TokenKind::Word) && tokens.written(at + 1).front().isUpper() && at > 0;
}

QString nameBetween(const Tokens& tokens, qsizetype first, qsizetype last)
{
    first += tokens.text(first) == u"the" ? 1 : 0;
    return first < last && tokens.written(first).front().isUpper()
               ? tokens.source().sliced(tokens[first].begin, tokens[last - 1].end - tokens[first].begin)
               : QString();
}

bool startsNewSentence(const Tokens& tokens, qsizetype at)
{
    return tokens[at].startsSentence && tokens.text(at - 1).size() > 2;
}

QString nameFrom(const Tokens& tokens, qsizetype first)
{
    first += tokens.text(first) == u"the" ? 1 : 0;
    qsizetype last = first;
    while (last < first + mostNameWords && isPartOfName(tokens, last) &&
           (last == first || !startsNewSentence(tokens, last)))
        ++last;
    return nameBetween(tokens, first, last);
}

/// The subject of the verb at `last`. Its initials may stand between, in brackets.
QString nameBefore(const Tokens& tokens, qsizetype last)
{
    last -= tokens.text(last - 1) == u")" && tokens.text(last - 3) == u"(" ? 3 : 0;
    last -= tokens.text(last - 1) == u"," ? 1 : 0;
    // "Larkfield School and Nursery".
    const auto joinsBodies = [&](qsizetype at) {
        return tokens.text(at) == u"and" && vocabulary("advert-employers").lists(u"body", tokens, at - 1);
    };
    qsizetype first = last;
    while (first > last - mostNameWords &&
           (isPartOfName(tokens, first - 1) || (first < last && joinsBodies(first - 1))) &&
           (first == last || !startsNewSentence(tokens, first)))
        --first;
    return nameBetween(tokens, first, last);
}

class EmployerVote
{
public:
    EmployerVote(const Document& document, const AdvertLayout& advert) : m_title(comparableWords(advert.title.text))
    {
        cast(letterheadOf(advert), Letterhead);
        cast(advert.title.employer, InTitle);
        static const QRegularExpression address(R"((?:@|www\.)([a-z\d-]{3,40}+)\.)");
        QStringList domains = document.address.host().split(u'.');
        qsizetype length = 0;
        for (const std::size_t index : advert.body) {
            const QString& text = advert.lines[index].block.text;
            if (!text.contains(u'@') && !holdsRare(text, u"www."))
                continue;
            for (const auto& match : address.globalMatch(text.left(searchedForEmployer)))
                domains << match.captured(1);
        }
        for (const QString& domain : domains.mid(0, 12))
            m_domains << domain.mid(domain.startsWith(u"the") ? 3 : 0).remove(u'-');
        takeSiteNames(document, advert.title.text);
        // A file's first lines are its letterhead, whatever its employer is called.
        for (std::size_t index = 0;
             document.format != DocumentFormat::Html && index < std::min<std::size_t>(advert.lines.size(), 3);
             ++index) {
            const AdvertLine& line = advert.lines[index];
            if (const Tokens tokens(line.block.text.left(80));
                line.use == LineUse::Text && !line.fact && line.block.row == 0 && tokens.size() > 1 &&
                nameFrom(tokens, 0) == line.block.text && !titleWordsOf(line.block.text).hint)
                cast(line.block.text, Copyright);
        }
        for (const std::size_t index : advert.body) {
            if (length < searchedForEmployer)
                takeLine(advert.lines[index], length);
            length += advert.lines[index].block.text.size();
        }
        for (const AdvertLine& line : advert.lines) {
            if (line.use == LineUse::End)
                takeCopyright(line.block.text);
        }
    }

    [[nodiscard]] QString winner() const
    {
        Ballot best;
        int most = 0;
        for (const Ballot& ballot : m_ballots) {
            std::array<int, weights.size()> support{};
            for (const Ballot& other : m_ballots) {
                if (other.key.contains(ballot.key) || ballot.key.contains(other.key))
                    support.at(other.witness) = weights.at(other.witness);
            }
            // Among the forms of one name, that of the best witness.
            const int votes = 10 * std::accumulate(support.begin(), support.end(), 0) + weights.at(ballot.witness);
            if (votes > most) {
                most = votes;
                best = ballot;
            }
        }
        // A sentence says "Larkfield" where another says "Larkfield Academy".
        const auto fuller = std::ranges::find_if(
            m_ballots, [&](const Ballot& each) { return each.witness == Mention && each.key.startsWith(best.key); });
        return fuller == m_ballots.end() ? best.name : fuller->name;
    }

private:
    enum Witness : std::size_t { Letterhead, InTitle, Hirer, Described, Site, Domain, Copyright, Mention };
    static constexpr std::array weights{7, 7, 6, 4, 3, 2, 1, 2};

    struct Ballot {
        QString name;
        QString key;
        Witness witness = Mention;
    };

    void cast(const QString& name, Witness witness)
    {
        if (name.size() < 2 || name.size() > 80 || name.contains(u"{{") ||
            std::ranges::count(m_ballots, witness, &Ballot::witness) >= 2)
            return;
        const QString key = comparableWords(name);
        const TitleWords words = titleWordsOf(name);
        if (!key.isEmpty() && !key.contains(m_title) && (witness != Described || !m_title.endsWith(key)) &&
            (!words.role || (words.plural && witness == Site)) && !words.isGeneric() &&
            !(words.term && witness == Site) && !isUnit(name) && topicOf({.title = name}) == PageTopic::Other)
            m_ballots << Ballot{name, u' ' + key + u' ', witness};
    }

    void takeSiteNames(const Document& document, const QString& title)
    {
        static const QRegularExpression careers(
            R"(^(?:(?:careers?|jobs|work(?:ing)?) )?(?:at|with) | (?:careers|jobs)$)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression loose(QStringLiteral(R"(^[\s:·•–—-]++|[\s:·•–—-]{1,5}$)"));
        QStringList names;
        for (const Element& meta : document.tree.root()["head"].children("meta")) {
            if (meta.attribute("property") == u"og:site_name")
                names << partsOfTabTitle(meta.attribute("content")).value(0);
        }
        const QStringList tab = partsOfTabTitle(QString(document.title).replace(title, u"|"_qs, Qt::CaseInsensitive));
        std::ranges::copy_if(tab, std::back_inserter(names),
                             [](const QString& part) { return !bodyNamedIn(part).isEmpty(); });
        if (tab.size() > 1 || (!tab.isEmpty() && document.title.contains(title, Qt::CaseInsensitive) &&
                               partsOfTabTitle(document.title).size() > 1))
            names << tab.last() << tab.first();
        names.removeDuplicates();
        for (QString name : std::as_const(names))
            cast(name.remove(loose).remove(careers), Site);
    }

    void takeLine(const AdvertLine& line, qsizetype textBefore)
    {
        const Tokens tokens(line.block.text.left(searchedForEmployer));
        for (const Term& term : vocabulary("advert-employers").allIn(tokens)) {
            // "Spanish is a plus".
            if (line.use != LineUse::Part && (term.is("hires") || (term.is("is") && !line.isItem())))
                cast(nameBefore(tokens, term.first), term.is("hires") ? Hirer : Described);
            else if (term.is("about") && (term.first == 0 || tokens[term.first].startsSentence || !term.meaning->weak ||
                                          titleTermAt(tokens, term.first - 1).is("role")))
                cast(nameFrom(tokens, term.last), Described);
        }
        for (qsizetype first = 0; first < tokens.size(); ++first) {
            QString joined;
            for (qsizetype at = first;
                 at < first + 4 && tokens.written(first).front().isUpper() && tokens.is(at, TokenKind::Word); ++at) {
                if ((joined += tokens.text(at)).size() > 2 && m_domains.contains(joined))
                    cast(nameBetween(tokens, first, at + 1), Domain);
            }
        }
        if (textBefore < 2000)
            cast(line.block.text.size() <= searchedForBody ? bodyNamedIn(tokens) : bodyNamedIn(line.block.text),
                 Mention);
    }

    void takeCopyright(const QString& text)
    {
        const Tokens tokens(text);
        qsizetype first = 0;
        while (first < tokens.size() &&
               (!tokens.is(first, TokenKind::Word) || tokens.isOneOf(first, {u"copyright", u"c"})))
            ++first;
        if (text.left(12).contains(u'©') || tokens.text(0) == u"copyright")
            cast(nameFrom(tokens, first), Copyright);
    }

    QString m_title;
    QStringList m_domains; ///< The labels of the site's host and of the advert's addresses.
    QList<Ballot> m_ballots;
};

} // namespace

QString letterheadOf(const AdvertLayout& advert)
{
    for (const std::size_t index : std::span(advert.body).first(std::min<std::size_t>(advert.body.size(), 4))) {
        const AdvertLine& line = advert.lines[index];
        const QString& text = line.block.text;
        if (QString name = text.size() < 80 && !line.fact ? bodyNamedIn(text) : QString();
            10 * name.size() > 6 * text.size() && !titleWordsOf(text).role)
            return name;
    }
    return {};
}

QString likeliestEmployerOf(const Document& document, const AdvertLayout& advert)
{
    return EmployerVote(document, advert).winner();
}

} // namespace jobwheel

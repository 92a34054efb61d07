#include "extract/advert/AdvertSigns.h"

#include "base/Text.h"
#include "extract/list/PageWords.h"
#include "extract/list/TitleWords.h"

#include <QRegularExpression>

namespace jobwheel {
namespace {

constexpr qsizetype searchedForSigns = 12'000;

struct SignCount {
    bool amongJobs = false;
    QStringList kinds;
    QStringList against;
    qsizetype length = 0;
    qsizetype prose = 0;
    qsizetype blanks = 0;

    [[nodiscard]] bool has(QStringView kind) const { return kinds.contains(kind); }

    void add(const QString& kind)
    {
        if (!has(kind))
            kinds << kind;
    }

    void take(const AdvertLine& line)
    {
        // "Experience" and "Skills" also head a person's page.
        if (line.part != nullptr && line.part->value != u"other" && (amongJobs || !line.part->weak))
            add(line.part->value);
        const QString& text = line.block.text;
        const Tokens tokens(text.left(searchedForSigns - length));
        length += tokens.source().size();
        prose += text.size() - line.linked >= 60 ? text.size() : 0;
        blanks += holdsRare(text, u"_____") || holdsRare(text, u"……") || text.contains(u'☐') ? 1 : 0;
        for (const Term& term : vocabulary("adverts").allIn(tokens)) {
            if (term.is("sign"))
                add(term.meaning->value);
            else if (term.is("unlike"))
                against << text.sliced(tokens[term.first].begin, tokens[term.last - 1].end - tokens[term.first].begin)
                               .toLower();
        }
    }

    void take(Fact fact)
    {
        if (fact == Fact::Pay || fact == Fact::Closes || fact == Fact::Starts || fact == Fact::Place)
            add(nameOf(fact));
        else if (fact == Fact::Type || fact == Fact::Term || fact == Fact::Hours || fact == Fact::Fte)
            add("terms");
    }
};

bool signsSuffice(const SignCount& signs, const AdvertTitle& title, const QUrl& address)
{
    static const QRegularExpression itemNumber(R"(\d{5}|[/=-](?!(?:19|20)\d\d\b)\d{3,}+(?:[/.&-]|$))");
    const bool isOwnPage = signs.amongJobs && title.namesPage;
    const qsizetype count = signs.kinds.size() - 2 * signs.against.size() - signs.blanks / 3 +
                            (signs.amongJobs ? 1 : 0) + (isOwnPage ? 1 : 0);
    const int parts = (signs.has(u"duties") ? 1 : 0) + (signs.has(u"profile") ? 1 : 0);
    const bool hires = signs.has(u"hiring") || signs.has(u"papers") || signs.has(u"pay") || isOwnPage || parts == 2;
    // This much holds in any language: among the jobs, a page with a number of its own is named after its heading.
    const bool isNumbered = isOwnPage && title.line && signs.prose >= 400 &&
                            QString(address.path() + u'?' + address.query()).contains(itemNumber);
    if (title.namesRole)
        return hires && (count >= 3 || (isNumbered && count >= 2)) && signs.length >= 60;
    // "Why work here" and "How we recruit" use all the words, but describe no one job.
    const TitleWords words = titleWordsOf(title.text);
    if (!hires || words.other || words.person || topicOf({.title = title.text}) != PageTopic::Other)
        return false;
    const bool describes = parts == 2 || (parts == 1 && isOwnPage) || signs.has(u"title") ||
                           (signs.has(u"closes") && (signs.has(u"pay") || signs.has(u"papers")) &&
                            (signs.has(u"hiring") || signs.has(u"terms")));
    return (describes && count >= (parts == 2 && isOwnPage ? 4 : 5)) || (isNumbered && count >= 3);
}

/// The heading by which a file calls itself a form or a policy, however much it says about a job.
QString headingOfOtherPaper(const AdvertLines& lines, const AdvertTitle& title)
{
    for (std::size_t index = 0;
         index < std::min({lines.size(), title.line.value_or(lines.size()) + 1, std::size_t(12)}); ++index) {
        if (!lines[index].standsOut)
            continue;
        const Tokens tokens(lines[index].block.text);
        const auto namesPaper = [&](qsizetype at) {
            return vocabulary("adverts").lists(u"other_paper", tokens, at) && !tokens.is(at + 1, TokenKind::Word) &&
                   tokens.text(at - 1) != u"sixth";
        };
        if (tokens.size() <= 10 && tokens.any(namesPaper) &&
            (!titleWordsOf(tokens.source()).role || tokens.source().contains(u"application", Qt::CaseInsensitive)))
            return tokens.source();
    }
    return {};
}

} // namespace

AdvertSigns advertSignsOf(const Document& document, const AdvertLines& lines, std::span<const std::size_t> body,
                          const AdvertTitle& title, const QList<LabelledFact>& facts)
{
    if (const QString paper = document.format == DocumentFormat::Html ? QString() : headingOfOtherPaper(lines, title);
        !paper.isEmpty())
        return {.against = {paper}};
    if (title.isListed)
        return {.suffice = true};
    SignCount signs{.amongJobs = topicOf({.address = document.address, .title = document.title}) == PageTopic::Careers};
    for (const std::size_t index : body) {
        if (signs.length < searchedForSigns)
            signs.take(lines[index]);
    }
    for (const LabelledFact& each : facts)
        signs.take(each.fact);
    if (title.isLabelled)
        signs.add("title");
    // "Research position in Optics", with a day to apply by.
    if (title.isAnnounced || (signs.has(u"closes") && signs.has(u"apply") && titleWordsOf(title.text).wanted))
        signs.add("hiring");
    signs.against.removeDuplicates();
    return {signs.kinds, signs.against, signsSuffice(signs, title, document.address),
            signs.has(u"duties") || signs.has(u"profile") || signs.prose >= 500};
}

} // namespace jobwheel

#include "platforms/web/NextPage.h"

#include "markup/Selector.h"
#include "platforms/Address.h"

#include <QRegularExpression>

namespace jobwheel {
namespace {

constexpr auto anyCaseAnyScript =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

QString classesAround(Element control)
{
    return control.attribute("class") + u' ' + control.parent().attribute("class");
}

bool saysNext(Element control)
{
    static const QRegularExpression word(
        QStringLiteral(R"(^\W*(next( page)?|older( \w+)?|weiter|nächste( seite)?|suivante?|siguiente|próxim[ao]|)"
                       R"(volgende|successiva|下一页|下一頁|次へ)\W*$|^[›>→]$)"),
        anyCaseAnyScript);
    static const QRegularExpression className(R"((^|\s)(pag\w*[-_]+(\w+[-_]+)?)?next(\s|$))", anyCaseAnyScript);
    return control.text().contains(word) || control.attribute("aria-label").contains(word) ||
           classesAround(control).contains(className);
}

bool saysMore(Element control)
{
    static const QRegularExpression words(
        R"(^(load more|(load|show|view) more (jobs|results|vacancies|positions))\W*$)", anyCaseAnyScript);
    return control.text().simplified().contains(words);
}

bool isSwitchedOff(Element control)
{
    return control.hasAttribute("disabled") || control.attribute("aria-disabled") == u"true" ||
           classesAround(control).contains(u"disabled");
}

int pageNumberIn(const QUrl& url)
{
    static const QRegularExpression number(R"([?&/](?:page|paged|pageno|pagina|seite|pg)[=/](\d+))", anyCaseAnyScript);
    return number.match(url.toString()).captured(1).toInt();
}

} // namespace

bool isPagingLink(Element link)
{
    static const QRegularExpression pager(R"((^|[\s_-])(pagination|pager|paging|page-numbers)([\s_-]|$))",
                                          anyCaseAnyScript);
    static const QRegularExpression number(R"(^\d{1,3}$)");
    return saysNext(link) || link.attribute("rel").contains(u"next") || link.attribute("rel").contains(u"prev") ||
           (classesAround(link).contains(pager) && (link.text().isEmpty() || link.text().contains(number)));
}

QUrl baseOf(const MarkupDocument& page, const QUrl& address)
{
    const QUrl base = resolvedLink(address, page.root()["head"]["base"].attribute("href"));
    return base.isEmpty() ? address : base;
}

NextPage findNextPage(const MarkupDocument& page, const QUrl& address)
{
    const QUrl base = baseOf(page, address);
    const int following = std::max(pageNumberIn(address), 1) + 1;
    // The best sign first: rel="next", the following page's number, then a word or an arrow.
    std::array<QUrl, 3> candidates;
    bool hidden = false;
    for (const Element& control : selectAll(page.top(), "//*[self::a or self::button or self::link]")) {
        const QString href = control.attribute("href");
        const QUrl target = href.startsWith(u'#') ? QUrl() : resolvedLink(base, href);
        if (isSwitchedOff(control) || (!target.isEmpty() && (target == address || siteOf(target) != siteOf(address))))
            continue;
        const std::array signs{control.attribute("rel").split(u' ').contains(u"next"),
                               pageNumberIn(target) == following, saysNext(control) || saysMore(control)};
        for (std::size_t rank = 0; rank < signs.size(); ++rank) {
            if (signs[rank] && candidates[rank].isEmpty())
                candidates[rank] = target;
        }
        // A last page often keeps a dead "next"; a live one has a script to run.
        const bool scripted = control.name() == "button" || href.startsWith(u"javascript:__doPostBack") ||
                              control.hasAttribute("onclick");
        hidden = hidden || (target.isEmpty() && (saysMore(control) || (scripted && saysNext(control))));
    }
    for (const QUrl& candidate : candidates) {
        if (!candidate.isEmpty())
            return {candidate};
    }
    return {.hidden = hidden};
}

} // namespace jobwheel

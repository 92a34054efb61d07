#include "platforms/web/JobLinks.h"

#include "markup/Selector.h"
#include "platforms/Address.h"

#include <QMap>
#include <QSet>

namespace jobwheel {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool isFurniture(Element link)
{
    bool inArticle = false;
    for (Element above = link.parent(); above.exists(); above = above.parent()) {
        const std::string_view name = above.name();
        if (name == "nav" || above.attribute("role") == u"navigation")
            return true;
        // A card has a header and a footer of its own.
        if ((name == "header" || name == "footer") && !inArticle) {
            for (Element holder = above.parent(); holder.exists() && !inArticle; holder = holder.parent())
                inArticle = holder.name() == "article" || holder.name() == "li" || holder.name() == "main";
            if (!inArticle)
                return true;
        }
    }
    return false;
}

/// Files, further list pages, and the pages that stand beside the jobs on a careers site.
bool isSidePage(const QUrl& url)
{
    static const QRegularExpression path(
        R"(\.(pdf|docx?|xlsx?|pptx?|jpe?g|png|gif|svg|zip|css|js|xml|rss|ics)$|/page/\d+/?$|)"
        R"(/(log-?in|sign-?(in|up)|register|account|category|categories|tags?|blog|news|advice|share)(/|$)|)"
        R"(/(apply|search|feed|alerts?|faqs?|(our-)?(benefits|culture|values|team)|about(-us)?|contact(-us)?|privacy[\w-]*|terms[\w-]*|how-to-apply|index\.\w+)/?$)",
        anyCase);
    static const QRegularExpression query(R"((^|&)(page|paged|pageno|offset|start|sort\w*|order\w*)=)", anyCase);
    return url.path().contains(path) ||
           (url.query().contains(query) && !url.query().contains(u"id=", Qt::CaseInsensitive));
}

/// Whether the address ends in what could be one item's number or slug.
bool namesOneItem(const QUrl& url)
{
    static const QRegularExpression item(R"(\d{3}|^\d+(\.\w+)?$|-.+-|id=\w)", anyCase);
    return url.path().section(u'/', -1, -1, QString::SectionSkipEmpty).contains(item) || url.query().contains(item);
}

QString folderOf(const QUrl& url)
{
    return url.path().section(u'/', 0, -2, QString::SectionSkipEmpty);
}

QList<JobLink> largestFamily(const QList<JobLink>& links)
{
    QMap<QString, QList<JobLink>> families;
    for (const JobLink& link : links) {
        if (namesOneItem(link.url) || !folderOf(link.url).isEmpty())
            families[folderOf(link.url)] << link;
    }
    const auto largest = std::max_element(families.cbegin(), families.cend(),
                                          [](const auto& one, const auto& other) { return one.size() < other.size(); });
    return largest != families.cend() && largest->size() >= 2 ? *largest : QList<JobLink>();
}

void findNextPage(const MarkupDocument& page, const QUrl& address, const QUrl& base, JobLinks& found)
{
    static const QRegularExpression nextWord(
        QStringLiteral(
            R"(^\W*(next( page)?|older( \w+)?|weiter|nächste( seite)?|suivante?|siguiente|próxim[ao]|volgende|successiva|下一页|下一頁|次へ)\W*$|^[›>→»]$)"),
        anyCase | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression moreWord(R"(^(load|show) more( jobs| results| vacancies| positions)?$)", anyCase);
    static const QRegularExpression pageNumber(R"([?&/](?:page|paged|pageno|pg|p)[=/](\d+))", anyCase);
    const auto numberOf = [](const QUrl& url) { return pageNumber.match(url.toString()).captured(1).toInt(); };
    QUrl byWord;
    QUrl byNumber;
    for (const Element& control : selectAll(page.top(), "//a|//link[@rel]|//button")) {
        const QString href = control.attribute("href");
        const QUrl target = href.startsWith(u'#') ? QUrl() : resolvedLink(base, href);
        const QString text = control.text().simplified();
        const bool disabled = control.hasAttribute("disabled") || control.attribute("aria-disabled") == u"true" ||
                              (control.attribute("class") + control.parent().attribute("class")).contains(u"disabled");
        const bool saysNext = text.contains(nextWord) || control.attribute("aria-label").contains(nextWord);
        if (disabled || target == address || (!target.isEmpty() && siteOf(target) != siteOf(address)))
            continue;
        if (target.isEmpty())
            found.hasHiddenPages =
                found.hasHiddenPages || text.contains(moreWord) || (saysNext && href.contains(u"Page"));
        else if (control.attribute("rel").split(u' ').contains(u"next") && found.nextPage.isEmpty())
            found.nextPage = target;
        else if (numberOf(target) == std::max(numberOf(address), 1) + 1 && byNumber.isEmpty())
            byNumber = target;
        else if ((saysNext || text.contains(moreWord)) && byWord.isEmpty())
            byWord = target;
    }
    if (found.nextPage.isEmpty())
        found.nextPage = byNumber.isEmpty() ? byWord : byNumber;
    found.hasHiddenPages = found.hasHiddenPages && found.nextPage.isEmpty();
}

} // namespace

bool speaksOfJobs(const QString& text)
{
    static const QRegularExpression word(
        QStringLiteral(
            "job|career|vacan|vacat|position|opening|posting|opportunit|recruit|employment|requisition|\\broles?\\b|"
            "stelle|karriere|emploi|offre|carriere|empleo|oferta|vaga|lavoro|praca|prace|stilling|darbo|allas|"
            "viec-lam|zhaopin|招聘|职位|求人|採用"),
        anyCase);
    return text.contains(word);
}

bool looksLikeJobPage(const QUrl& url)
{
    return !isSidePage(url) &&
           (speaksOfJobs(folderOf(url)) ||
            (namesOneItem(url) && (speaksOfJobs(url.path() + url.query()) || speaksOfJobs(url.host()))));
}

QUrl baseOf(const MarkupDocument& page, const QUrl& address)
{
    const QUrl base = resolvedLink(address, page.root()["head"]["base"].attribute("href"));
    return base.isEmpty() ? address : base;
}

JobLinks findJobLinks(const MarkupDocument& page, const QUrl& address, const QRegularExpression& pattern)
{
    const QUrl base = baseOf(page, address);
    JobLinks found;
    findNextPage(page, address, base, found);
    const bool byPattern = !pattern.pattern().isEmpty();
    QList<JobLink> others;
    QSet<QString> seen{idOfAddress(address), idOfAddress(found.nextPage)};
    for (const Element& anchor : selectAll(page.top(), "//a[@href]")) {
        const QUrl url = withoutTracking(resolvedLink(base, anchor.attribute("href"))).adjusted(QUrl::RemoveFragment);
        const bool ownSite = siteOf(url) == siteOf(address) || url.host().endsWith(u'.' + withoutWww(address.host()));
        if (url.isEmpty() ||
            (byPattern ? !url.toString().contains(pattern) : !ownSite || isSidePage(url) || isFurniture(anchor)))
            continue;
        if (const QString id = idOfAddress(url); !seen.contains(id)) {
            seen << id;
            (byPattern || looksLikeJobPage(url) ? found.links : others) << JobLink{url, anchor.text().simplified()};
        }
    }
    // On one job's page, links to others are suggestions and not a listing.
    if (!byPattern && looksLikeJobPage(address) && namesOneItem(address)) {
        const auto isSibling = [&](const JobLink& link) { return folderOf(link.url) == folderOf(address); };
        if (found.links.size() < 3 || std::any_of(found.links.cbegin(), found.links.cend(), isSibling))
            return {};
    }
    if (found.links.isEmpty()) {
        found.links = largestFamily(others);
        found.guessed = !found.links.isEmpty();
    }
    return found;
}

} // namespace jobwheel

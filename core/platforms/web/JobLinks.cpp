#include "platforms/web/JobLinks.h"

#include "markup/Selector.h"
#include "platforms/Address.h"
#include "platforms/web/NextPage.h"

#include <QMap>
#include <QSet>

namespace jobwheel {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool isFurniture(Element link)
{
    // A card has a header and a footer of its own.
    bool inPageEdge = false;
    for (Element above = link.parent(); above.exists(); above = above.parent()) {
        const std::string_view name = above.name();
        if (name == "nav" || above.attribute("role") == u"navigation")
            return true;
        if (name == "header" || name == "footer")
            inPageEdge = true;
        else if (name == "article" || name == "li" || name == "main")
            inPageEdge = false;
    }
    return inPageEdge;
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
    // An address within the query is where a sign-in or a share button returns to.
    return url.path().contains(path) || url.query().contains(u"=http") ||
           (url.query().contains(query) && !url.query().contains(u"id=", Qt::CaseInsensitive));
}

QString lastSegmentOf(const QUrl& url)
{
    return url.path().section(u'/', -1, -1, QString::SectionSkipEmpty);
}

bool hasLongNumber(const QUrl& url)
{
    static const QRegularExpression number(R"(\d{5})");
    return url.path().contains(number);
}

/// Whether the address ends in what could be one item's number or slug.
bool namesOneItem(const QUrl& url)
{
    static const QRegularExpression slug(R"(\d{3}|^[\w-]*\d(\.\w+)?$|-.+-)");
    static const QRegularExpression parameter(R"((id|ref|no|sn|code|job)=[\w-]*\d)", anyCase);
    return lastSegmentOf(url).contains(slug) || url.query().contains(parameter);
}

QString folderOf(const QUrl& url)
{
    return url.path().section(u'/', 0, -2, QString::SectionSkipEmpty);
}

bool isContentLink(Element anchor, const QUrl& url, const QUrl& address)
{
    const bool ownSite = siteOf(url) == siteOf(address) || url.host().endsWith(u'.' + withoutWww(address.host()));
    return ownSite && !isSidePage(url) && !isFurniture(anchor) && !isPagingLink(anchor);
}

QList<LinkToJob> largestFamily(const QList<LinkToJob>& links)
{
    QMap<QString, QList<LinkToJob>> families;
    for (const LinkToJob& link : links) {
        if (namesOneItem(link.url) || !folderOf(link.url).isEmpty())
            families[folderOf(link.url)] << link;
    }
    const auto largest = std::max_element(families.cbegin(), families.cend(),
                                          [](const auto& one, const auto& other) { return one.size() < other.size(); });
    return largest != families.cend() && largest->size() >= 2 ? *largest : QList<LinkToJob>();
}

/// On one job's page, links to others are suggestions and not a listing.
bool areSuggestions(const QList<LinkToJob>& links, const QUrl& address)
{
    static const QRegularExpression oneJob(R"((^|/)(job|vacancy|position|posting|stelle|vaga)$)", anyCase);
    const QString name = lastSegmentOf(address);
    const bool namesJob = folderOf(address).contains(oneJob) ||
                          (namesOneItem(address) && (hasLongNumber(address) || !speaksOfJobs(name)));
    const auto isSibling = [&](const LinkToJob& link) { return folderOf(link.url) == folderOf(address); };
    const auto isBelow = [&](const LinkToJob& link) { return folderOf(link.url).endsWith(name); };
    return looksLikeJobPage(address) && namesJob && std::none_of(links.cbegin(), links.cend(), isBelow) &&
           (links.size() < 5 || std::any_of(links.cbegin(), links.cend(), isSibling));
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

int statedJobCount(const MarkupDocument& page)
{
    static const QRegularExpression count(
        R"((?<![\d,.])(?|(\d[\d,]{0,6}) (?&jobs) found|\d{1,6} of (\d[\d,]{0,6}) (?&jobs))\b(?(DEFINE)(?<jobs>jobs|vacancies|positions|openings|results)))",
        anyCase);
    return count.match(page.root().text().simplified()).captured(1).remove(u',').toInt();
}

bool looksLikeJobPage(const QUrl& url)
{
    static const QRegularExpression values("=[^&]*");
    const QString names = url.host() + url.path() + url.query().remove(values);
    return !isSidePage(url) && (speaksOfJobs(folderOf(url)) || (namesOneItem(url) && speaksOfJobs(names)));
}

JobLinks findJobLinks(const MarkupDocument& page, const QUrl& address, const QRegularExpression& pattern)
{
    const QUrl base = baseOf(page, address);
    const bool byPattern = !pattern.pattern().isEmpty();
    const bool onJobSite = speaksOfJobs(address.host() + address.path());
    JobLinks found;
    QList<LinkToJob> others;
    QSet<QString> seen{idOfAddress(address)};
    for (const Element& anchor : selectAll(page.top(), "//a[@href]")) {
        const LinkToJob link{
            withoutTracking(resolvedLink(base, anchor.attribute("href"))).adjusted(QUrl::RemoveFragment),
            anchor.text().simplified()};
        const bool wanted =
            byPattern ? link.url.toString().contains(pattern) : isContentLink(anchor, link.url, address);
        if (link.url.isEmpty() || !wanted || seen.contains(idOfAddress(link.url)))
            continue;
        seen << idOfAddress(link.url);
        (byPattern || looksLikeJobPage(link.url) || (onJobSite && hasLongNumber(link.url)) ? found.links : others)
            << link;
    }
    if (!byPattern && areSuggestions(found.links, address))
        return {};
    if (found.links.isEmpty()) {
        found.links = largestFamily(others);
        found.guessed = !found.links.isEmpty();
    }
    return found;
}

} // namespace jobwheel

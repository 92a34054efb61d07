#include "cli/PostingsCommand.h"

#include "cli/Commands.h"
#include "cli/SourceFlags.h"
#include "search/PostingFeed.h"
#include "search/QueryParser.h"
#include "store/PostingSearch.h"

namespace jobwheel::cli {
namespace {

/// A flag that stands for a parameter of `GET /postings`.
struct FilterFlag {
    QByteArray parameter;
    Flag flag;
};

template <NamedEnum E>
Flag listFlag(const QString& name, const QString& help)
{
    return {name, namesOf<E>().join(u'|'), help, true};
}

QList<FilterFlag> filterFlags()
{
    return {
        {"platform", {"platform", "NAME", "Only this platform's", true}},
        {"sourceId", {"source", "ID", "Only this source's", true}},
        {"status", {"status", "active|closed|hidden|all", "Active by default", true}},
        {"q", {"search", "WORDS", "With all of these words in the title, employer, place or description"}},
        {"place", {"place", "WORDS", "With all of these words in the place", true}},
        {"country", {"country", "CC", "In this country", true}},
        {"region", {"region", "NAME", "In this state or region", true}},
        {"near", {"near", "PLACE", "A town, or LAT,LON, for --radius-km and for sorting by distance"}},
        {"radiusKm", {"radius-km", "KM", "At most this far from that point"}},
        {"subject", {"subject", "SUBJECT", "For this subject, such as mathematics", true}},
        {"gradeLevel", listFlag<GradeLevel>("grade-level", "For this grade level")},
        {"role", listFlag<Role>("role", "For this role")},
        {"workPattern", listFlag<WorkPattern>("work-pattern", "Full or part time")},
        {"contractTerm", listFlag<ContractTerm>("contract-term", "On this kind of contract")},
        {"credential", {"credential", "NAME", "That require this, such as teaching_license", true}},
        {"workplace", listFlag<Workplace>("workplace", "Done there")},
        {"earlyCareer", {"early-career", "true|false", "That welcome newly qualified teachers, or do not"}},
        {"visaSponsorship", {"visa-sponsorship", "true|false", "That offer to sponsor a visa, or refuse to"}},
        {"minSalary", {"min-salary", "AMOUNT", "Whose pay reaches this, in its own period"}},
        {"salaryPeriod", listFlag<SalaryPeriod>("salary-period", "Whose pay is stated by this period")},
        {"salaryCurrency", {"salary-currency", "CODE", "Paid in this currency, such as GBP", true}},
        {"minYearlyPay", {"min-yearly-pay", "AMOUNT", "Whose pay reaches this in a year of full-time work"}},
        {"updatedSince", {"updated-since", "TIME", "Changed at or after this date or ISO 8601 time"}},
        {"duplicates", {"duplicates", "true|false", "False leaves out those that repeat another source's"}},
        {"pending", {"pending", "true|false", "True keeps those whose latest version waits for the queue"}},
        {"sort",
         {"sort", "KEY", "By " + namesOf<PostingSort>().join(u", ") + "; with a leading - for the other way round"}},
    };
}

PostingQuery queryFrom(const Arguments& arguments)
{
    // As a source's, whose check also knows which countries there are.
    for (const QString& name : {u"platform"_qs, u"country"_qs}) {
        for (const QString& value : arguments.has(name) ? arguments.value(name).split(u',') : QStringList())
            sourceFrom({.flags = {{name, value.trimmed()}}}, {});
    }
    QByteArrayList parameters;
    for (const auto& [parameter, flag] : filterFlags())
        parameters << parameter + '=' + QUrl::toPercentEncoding(arguments.value(flag.name));
    return orFail(parsePostingQuery(QString::fromLatin1(parameters.join('&'))).map_error([](Error error) {
        for (const auto& [parameter, flag] : filterFlags()) {
            if (error.field == QLatin1String(parameter))
                error.message.replace(0, error.field.size() + 2, "--" + flag.name);
        }
        return error;
    }));
}

qint64 limitOf(const Arguments& arguments)
{
    if (!arguments.has("limit"))
        return std::numeric_limits<qint64>::max();
    const qint64 limit = arguments.value("limit").toLongLong();
    if (limit < 1)
        failUsage("--limit must be a whole number of 1 or more");
    return limit;
}

void printFeed(Node& node, const PostingQuery& query, FeedFormat format, qint64 most)
{
    const auto feed = std::make_shared<PostingFeed>(query, format, node.service().clock().now(), most);
    const auto next = [feed](Session& session) { return feed->next(session); };
    for (QByteArray piece = node.read(next); !piece.isEmpty(); piece = node.read(next))
        writeData(piece);
}

ExitCode runPostings(const Arguments& arguments)
{
    PostingQuery query = queryFrom(arguments);
    const qint64 limit = limitOf(arguments);
    Node node;
    if (arguments.has("total")) {
        query.total = true;
        query.page.limit = 1;
        const PostingPage page = node.read([query](Session& session) { return searchPostings(session, query); });
        print(QString::number(page.total.value_or(0)));
    } else if (const auto feedFormat = arguments.choice<FeedFormat>("format")) {
        printFeed(node, query, *feedFormat, limit);
    } else {
        printPostings(node, query, formatOf(arguments), limit);
    }
    return ExitCode::Success;
}

} // namespace

void printPostings(Node& node, PostingQuery query, Format format, qint64 most)
{
    Printer printer(format, postingLayout());
    const auto walk = std::make_shared<PostingWalk>(std::move(query), most);
    const auto printPages = [&](auto next, auto print) {
        const auto read = [walk, next](Session& session) { return std::invoke(next, *walk, session); };
        for (auto page = node.read(read); !page.isEmpty(); page = node.read(read))
            std::invoke(print, printer, page);
    };
    if (printer.printsJson())
        printPages(&PostingWalk::nextAsJson, &Printer<Posting>::addWritten);
    else
        printPages(&PostingWalk::next, &Printer<Posting>::add);
    printer.finish("No postings.");
}

Command postingsCommand()
{
    QList<Flag> flags;
    for (const FilterFlag& filter : filterFlags())
        flags << filter.flag;
    flags << Flag{"limit", "N", "At most this many"} << Flag{"total", {}, "Print only how many there are"}
          << Flag{"format", (namesOf<Format>() + namesOf<FeedFormat>()).join(u'|'), formatFlag().help};
    return {.name = "postings",
            .summary = "Print stored postings",
            .details = "Newest first. A filter takes several values, parted by commas. The table is a summary; jsonld "
                       "and xml are the feeds for search engines and aggregators; the other formats have every field.",
            .flags = flags,
            .run = runPostings};
}

} // namespace jobwheel::cli

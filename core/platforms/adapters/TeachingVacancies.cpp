#include "markup/MarkupDocument.h"
#include "markup/Selector.h"
#include "platforms/Fields.h"
#include "platforms/adapters/Platforms.h"
#include "platforms/web/PagePostings.h"
#include "platforms/web/SchemaOrg.h"

namespace jobwheel {
namespace {

/// The API has no subjects, key stages or pay scale, so each job's page is read too.
class TeachingVacanciesAdapter final : public JsonAdapter
{
public:
    using JsonAdapter::JsonAdapter;

    static std::optional<Board> locate(const QUrl& url)
    {
        static const QRegularExpression host(R"(^(www\.)?teaching-vacancies\.service\.gov\.uk$)");
        Board board = boardOnSharedHost(url, host, "https://teaching-vacancies.service.gov.uk");
        board.key = wholePlatformKey.toString();
        // The API cannot filter, so one school's page is better read as a list page.
        board.recognised = board.recognised && !url.path().startsWith(u"/organisations/");
        return board;
    }

    HttpRequest firstRequest() override { return pageRequest(); }

    Result<RawPosting> readDetail(const HttpReply& reply, const RawPosting& listed) override
    {
        auto raw = readPostingPage(reply).map(tidied);
        const auto document = MarkupDocument::parseHtml(reply.body, reply.header("content-type"));
        if (!document)
            return raw;
        // The dates stand apart from the other facts, in a timeline.
        QHash<QString, QString> rows;
        for (const Element& label : selectAll(document->top(), "dt, .timeline-component__key")) {
            QStringList values;
            for (const Element& value : selectAll(label, "./following-sibling::*[self::dd or self::p][1]"))
                values = listedWords(value);
            if (const QString name = label.text().simplified().toLower().remove(u':'); !rows.contains(name))
                rows[name] = commaJoined(values);
        }
        const RawPosting summary{
            .subjects = firstOf({rows["subject"], rows["subjects"]}),
            .gradeLevels = firstOf({rows["key stage"], rows["key stages"], rows["education phase"], rows["phase"]}),
            .payScale = rows["pay scale"],
            .startDate = firstOf({rows["job start date"], rows["start date"], rows["earliest start date"]})};
        if (!raw && (listed.title.isEmpty() || hashOf(summary) == hashOf({})))
            return raw;
        RawPosting merged = mergedWith(summary, raw.value_or(listed));
        merged.category = firstOf({merged.category, rows["job role"]});
        if (const QString fullTime =
                firstOf({rows["full-time equivalent salary"], rows["full time equivalent salary"]});
            !fullTime.isEmpty())
            merged.salary = {.currency = "GBP", .period = periodFor(fullTime, "YEAR"), .text = fullTime};
        return merged;
    }

private:
    /// The strictest of the published limits is 43,200 requests in 12 hours.
    static constexpr Duration gap = 1s;

    [[nodiscard]] HttpRequest pageRequest() const
    {
        HttpRequest request = jsonRequest(board().at("/api/v1/jobs.json?page=" + QString::number(m_page)));
        request.publicApi = true;
        request.minimumGap = gap;
        return request;
    }

    Result<Page> readList(JsonNode root) override
    {
        auto page = pageOfRows(root["data"], "jobs", [](JsonNode job) { return tidied(readSchemaPosting(job)); });
        if (!page)
            return page;
        for (ListedJob& job : page->jobs)
            job.detail = HttpRequest{.url = QUrl(board().at("/jobs/" + job.raw.externalId)), .minimumGap = gap};
        page->total = root["meta"]["count"].integer();
        const bool more = !root["links"]["next"].isNull() || m_page < root["meta"]["totalPages"].integer();
        ++m_page;
        if (more && !page->jobs.isEmpty())
            page->next = pageRequest();
        return page;
    }

    static QStringList listedWords(Element value)
    {
        QStringList words;
        for (const Element& item : selectAll(value, "li"))
            words << item.text().simplified();
        return words.isEmpty() ? QStringList(value.text().simplified()) : words;
    }

    /// The site says YEAR for everything that was not entered as an hourly rate.
    static QString periodFor(const QString& text, const QString& stated)
    {
        static const QRegularExpression own(R"((per|an?|/) ?(hour|day|week|month)\b|hourly|daily)",
                                            QRegularExpression::CaseInsensitiveOption);
        return stated == u"YEAR" && text.contains(own) ? QString() : stated;
    }

    static RawPosting tidied(RawPosting raw)
    {
        raw.externalId = QUrl(raw.url).adjusted(QUrl::StripTrailingSlash).fileName();
        raw.school = schoolNamedBy(raw.employer);
        raw.salary.period = periodFor(raw.salary.text, raw.salary.period);
        return inEducationIn("GB", raw);
    }

    qint64 m_page = 1;
};

} // namespace

Platform teachingVacanciesPlatform()
{
    return {"teachingvacancies",
            {"dfe", "govukteachingvacancies"},
            "https://teaching-vacancies.service.gov.uk",
            TeachingVacanciesAdapter::locate,
            makeAdapter<TeachingVacanciesAdapter>};
}

} // namespace jobwheel

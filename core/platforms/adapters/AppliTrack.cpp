#include "markup/Charset.h"
#include "markup/MarkupDocument.h"
#include "markup/Selector.h"
#include "markup/WrittenHtml.h"
#include "platforms/Fields.h"
#include "platforms/adapters/Platforms.h"

namespace jobwheel {
namespace {

/// One reply holds every posting with its text, as a script that writes HTML.
class AppliTrackAdapter final : public Adapter
{
public:
    using Adapter::Adapter;

    static std::optional<Board> locate(const QUrl& url)
    {
        static const QRegularExpression host(R"((^|\.)(applitrack|generalasp)\.com$)");
        auto board = boardInPath(url, host, "https://www.applitrack.com");
        if (board)
            board->address += "/onlineapp/";
        return board;
    }

    HttpRequest firstRequest() override { return {QUrl(board().address + "jobpostings/Output.asp?all=1")}; }

    Result<Page> readPage(const HttpReply& reply) override
    {
        static const QRegularExpression opening(R"(<ul\s[^<>]*postingsList[^<>]*>)");
        static const QRegularExpression total(R"(\(<b>(\d+)</b>\s*openings?\))");
        static const QRegularExpression ownAddress(R"(https://www\.applitrack\.com/[\w-]+/onlineapp/)");
        const QString script = decodeText(reply.body, reply.header("content-type"));
        const auto html = htmlWrittenBy(script);
        if (!html)
            return fail(html.error());

        Page page{.boardAddress = QUrl(ownAddress.match(script).captured())};
        // Each posting is parsed alone, so that a tag left open in one cannot swallow the next.
        QList<qsizetype> starts;
        for (const auto& match : opening.globalMatch(*html))
            starts << match.capturedStart();
        for (qsizetype index = 0; index < starts.size(); ++index)
            page.jobs << ListedJob{
                posting(html->mid(starts[index], starts.value(index + 1, html->size()) - starts[index]))};
        if (page.jobs.isEmpty() && (!html->contains(u"AppliTrackOutput") || html->contains(u"JobID:")))
            return layoutChanged("It writes no list of postings");
        if (const auto stated = total.match(*html); stated.hasMatch())
            page.total = stated.captured(1).toLongLong();
        if (html->contains(u"<form") && !html->contains(u"</form>"))
            page.cutOff = "The reply is cut short";
        return page;
    }

private:
    [[nodiscard]] RawPosting posting(const QString& html) const
    {
        static const QRegularExpression ids(R"(\A[^>]*\bid=['"]p(\d+)_(\w*)|JobID:\s*(\d+))");
        static const QRegularExpression textStart(R"(<span[^<>]*\bid=['"]DescriptionText[^<>]*>)");
        static const QRegularExpression textEnd(
            R"(<img[^<>]*applitrack\.com/clear\.gif|<div class=.label. align=.right|</ul><div style)");
        static const QRegularExpression district(R"(opportunity I found at (.{1,150}?)\. The position is)");
        const auto id = ids.match(html);
        const QString number = firstOf({id.captured(1), id.captured(3)});
        const auto start = textStart.match(html);
        // A consortium's boards add the member district's number.
        RawPosting raw{.externalId = id.capturedLength(2) > 0 ? number + u'_' + id.captured(2) : number,
                       .employer = district.match(html).captured(1)};
        if (start.hasMatch()) {
            const QString rest = html.mid(start.capturedEnd());
            raw.description = rest.left(rest.indexOf(textEnd));
        }
        if (!board().address.isEmpty()) {
            raw.url = board().address + "default.aspx?AppliTrackJobId=" + raw.externalId +
                      "&AppliTrackLayoutMode=detail&AppliTrackViewPosting=1";
            raw.applyUrl = board().address + "_application.aspx?posJobCodes=" + number;
        }
        if (const auto head = MarkupDocument::parseHtml(html.left(start.capturedStart()).toUtf8()))
            readLabels(head->top(), raw);
        return inEducationIn("US", raw);
    }

    /// By label and not by position: a label may have two values, and some labels are optional.
    static void readLabels(Element head, RawPosting& raw)
    {
        QHash<QString, QString> values;
        QString label;
        for (const Element& span : selectAll(head, "span.label, span.normal")) {
            if (span.attribute("class").contains(u"label"))
                label = span.text().section(u':', 0, 0).simplified().toLower();
            else
                values[label] += span.text().simplified();
        }
        if (const auto cells = selectAll(head, "td"); !cells.empty())
            raw.title = cells.front().text();
        raw.employer = firstOf({values["district"], raw.employer});
        raw.school = schoolAt(values["location"]);
        raw.category = values["position type"];
        raw.salary.text = firstOf({values["salary"], values["salary range"]});
        raw.startDate = values["date available"];
        raw.postedAt = values["date posted"];
        raw.expiresAt = values["closing date"];
    }
};

} // namespace

Platform appliTrackPlatform()
{
    return {"applitrack",
            {"frontline", "frontlineapplitrack", "frontlineeducation"},
            "https://www.applitrack.com/DISTRICT/onlineapp",
            AppliTrackAdapter::locate,
            makeAdapter<AppliTrackAdapter>};
}

} // namespace jobwheel

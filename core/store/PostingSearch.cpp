#include "store/PostingSearch.h"

#include "store/PostingRecord.h"

#include <limits>

namespace jobwheel {

PostingPage searchPostings(Session& session, const PostingQuery& query)
{
    Conditions conditions;
    conditions.add("p.id < ?", {query.page.position(std::numeric_limits<qint64>::max())});
    const auto equal = [&](const QString& column, const SqlValue& value) {
        if (!value.variant.isNull())
            conditions.add(column + " = ?", {value});
    };
    // SQLite would take the platform's index, and sort all of its postings for every page.
    equal(session.dialect() == Dialect::Sqlite ? u"+p.platform"_qs : u"p.platform"_qs, query.platform);
    equal("p.source_id", query.sourceId);
    equal("p.status", query.status);
    equal("p.country", query.country.toUpper());
    equal("p.salary_period", query.salaryPeriod);
    equal("p.salary_currency", query.salaryCurrency.toUpper());
    if (query.minSalary)
        conditions.add("p.salary_top >= ?", {query.minSalary});
    if (!query.subject.isEmpty())
        conditions.addWords({"p.tags"}, tagFor("subject", query.subject));
    if (query.gradeLevel)
        conditions.addWords({"p.tags"}, tagFor("grade", nameOf(*query.gradeLevel)));
    if (query.role)
        conditions.addWords({"p.tags"}, tagFor("role", nameOf(*query.role)));
    conditions.addWords({"p.search_place"}, query.place);
    conditions.addWords({"p.search_words", "p.search_place", "t.description"}, query.text);

    PostingPage page;
    page.nextCursor =
        conditions.readPage(session, selectPostings(), "p.id DESC", query.page.limit, 0, [&](const Rows& row) {
            Result<Posting> posting = fromJsonText<Posting>(postingJson(row));
            if (!posting)
                abortJob(ErrorKind::Database, QStringLiteral("Stored posting %1 cannot be read: %2")
                                                  .arg(row.at<QString>(0), posting.error().message));
            page.postings << std::move(*posting);
        });
    return page;
}

} // namespace jobwheel

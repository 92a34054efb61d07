#pragma once

#include "platforms/Listing.h"
#include "support/Suite.h"

#include <QUrlQuery>

namespace jobwheel::test {

/// Plays a site to a Listing. Adapters do no I/O, so no socket is needed.
class FakeBoard
{
public:
    using Handler = std::function<Result<HttpReply>(const HttpRequest&)>;

    FakeBoard(const QString& platform, const QString& url, const QByteArray& options = "{}");

    /// For a path, or a path with its whole query. Any other gets 404.
    FakeBoard& serve(const QString& path, const QByteArray& body, int status = 200);
    FakeBoard& on(const QString& path, Handler handler);

    Result<ListingResult> list();
    /// The listing's jobs, each completed by its detail if it names one. Empty after any failure.
    QList<RawPosting> postings();
    Result<RawPosting> detail(const ListedJob& job);

    Source source;
    QList<HttpRequest> requests;

private:
    Result<HttpReply> answer(const HttpRequest& request);

    QHash<QString, Handler> m_handlers;
};

/// `pattern` for each number from `first` up to but not including `end`, which replaces `NUM`.
QByteArray numberedRows(const QByteArray& pattern, int first, int end, const QByteArray& separator = ",");
int queryNumber(const HttpRequest& request, const QString& name);

/// The fields that are set, as `name=value` with `|` between, leaving out the long ones.
QString summaryOf(const RawPosting& raw);
QByteArray gzipped(const QByteArray& bytes);

} // namespace jobwheel::test

#define VERIFY_HOLDS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

#include "servers/TestBoard.h"

#include "base/Hash.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace jobwheel::test {

TestBoard::TestBoard(TestSite& site, QString name, int count)
    : employer(name + " Academy"), m_site(site), m_name(std::move(name))
{
    for (int job = 1; job <= count; ++job)
        jobs[job] = QStringLiteral("Teacher of Maths %1").arg(job);
    site.on(path(), [this](const SiteRequest& request) { return answer(request); });
}

QString TestBoard::path() const
{
    return "/v1/boards/" + m_name + "/jobs";
}

QJsonObject TestBoard::source(const QJsonObject& more) const
{
    QJsonObject source = more;
    source["url"] = "https://boards.greenhouse.io/" + m_name;
    source["baseUrl"] = m_site.url();
    return source;
}

QString TestBoard::externalId(int job) const
{
    return m_name + u':' + QString::number(job);
}

int TestBoard::hits() const
{
    return m_site.hits(path());
}

QMap<QString, QString> TestBoard::titles() const
{
    QMap<QString, QString> byId;
    for (auto job = jobs.begin(); job != jobs.end(); ++job)
        byId[externalId(job.key())] = *job;
    return byId;
}

SiteReply TestBoard::answer(const SiteRequest& request) const
{
    if (onRequest)
        onRequest(request);
    if (instead)
        return *instead;
    QJsonArray rows;
    for (auto job = jobs.begin(); job != jobs.end(); ++job) {
        rows.append(
            QJsonObject{{"id", job.key()},
                        {"title", *job},
                        {"company_name", employer},
                        {"absolute_url", QStringLiteral("https://jobs.example.org/%1/%2").arg(m_name).arg(job.key())},
                        {"location", QJsonObject{{"name", "Leeds, United Kingdom"}}},
                        {"first_published", "2026-05-20T09:00:00Z"},
                        {"application_deadline", deadline.isEmpty() ? QJsonValue() : deadline},
                        {"content", "&lt;p&gt;Teach keen pupils in small classes.&lt;/p&gt;"}});
    }
    SiteReply reply{QJsonDocument(QJsonObject{{"jobs", rows}, {"meta", QJsonObject{{"total", rows.size()}}}})
                        .toJson(QJsonDocument::Compact),
                    200,
                    {{"Content-Type", "application/json"}},
                    hold};
    if (sendsEtag) {
        const QByteArray etag = '"' + toHex(hashBytes(reply.body)).toLatin1() + '"';
        reply.headers.append({"ETag", etag});
        if (request.header("If-None-Match") == etag)
            return {{}, 304, reply.headers};
    }
    return reply;
}

} // namespace jobwheel::test

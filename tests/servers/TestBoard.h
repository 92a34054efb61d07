#pragma once

#include "support/TestSite.h"

#include <QJsonObject>
#include <QMap>

namespace jobwheel::test {

/// A made-up school's board in Greenhouse's format, which a test changes by changing these members.
class TestBoard
{
public:
    /// Starts with the jobs 1 to `count`. It must outlive the site's requests.
    TestBoard(TestSite& site, QString name, int count);

    /// For POST /sources.
    [[nodiscard]] QJsonObject source(const QJsonObject& more = {}) const;
    [[nodiscard]] QString externalId(int job) const;
    [[nodiscard]] int hits() const;
    /// Each job's title by its external id.
    [[nodiscard]] QMap<QString, QString> titles() const;

    QMap<int, QString> jobs;
    QString employer;
    QString deadline;
    bool sendsEtag = false;
    bool hold = false;
    std::optional<SiteReply> instead;
    std::function<void(const SiteRequest&)> onRequest;

private:
    [[nodiscard]] QString path() const;
    [[nodiscard]] SiteReply answer(const SiteRequest& request) const;

    TestSite& m_site;
    QString m_name;
};

} // namespace jobwheel::test

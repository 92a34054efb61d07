#pragma once

#include "api/RawClient.h"
#include "support/Suite.h"
#include "support/TestSite.h"

#include <QJsonDocument>

namespace jobwheel::test {

/// The real program with its scheduler off, beside a Greenhouse board "oak" of three jobs.
class ApiFixture
{
public:
    explicit ApiFixture(Environment settings = {});

    /// The body that adds a board of `site` as a source, with the board's name for its id.
    [[nodiscard]] QJsonObject source(const QString& board) const;
    /// Serves a board whose replies are held until the site releases them.
    void holdBoard(const QString& board);

    /// Scrapes Greenhouse, and answers with the run's id.
    QString startRun();
    /// The run's detail once it has ended.
    ApiReply finishedRun(const QString& id);

    TestSite site;
    ServiceProcess service;
};

/// The value of `key` in each object of a list, as text.
QStringList valuesOf(const QJsonValue& list, const QString& key);

} // namespace jobwheel::test

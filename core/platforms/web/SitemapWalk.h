#pragma once

#include "platforms/Adapter.h"

#include <QSet>

namespace jobwheel {

/// Turns a sitemap, or an index and the sitemaps below it, into rows whose detail is the page.
class SitemapWalk
{
public:
    static bool isSitemap(const HttpReply& reply);
    static bool namesSitemap(const QUrl& url);

    /// `pattern`, if it is not empty, picks the pages.
    Result<Page> read(const HttpReply& reply, const QRegularExpression& pattern);
    std::optional<HttpRequest> takeNext();
    [[nodiscard]] bool hasBegun() const { return !m_seen.isEmpty(); }

private:
    void enqueue(QList<QUrl> children);

    QList<QUrl> m_waiting;
    QSet<QUrl> m_seen;
};

/// A row that is only a link. `version` is whatever changes when the page does.
ListedJob linkedJob(const QUrl& url, const QString& version);

} // namespace jobwheel

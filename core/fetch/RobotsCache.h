#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "fetch/RobotsRules.h"
#include "model/Http.h"

#include <QCache>
#include <QPointer>

namespace jobwheel {

/// Each host's robots.txt: fetched once however many wait for it, kept for a day, the least used dropped first.
class RobotsCache : public QObject
{
public:
    using Download = std::function<void(const QUrl& url, QObject* context, Reply<HttpReply> reply)>;

    RobotsCache(Clock& clock, QByteArray productToken, Download download);

    /// The fresh rules of a host (see hostKey), or null. Valid until the event loop turns.
    [[nodiscard]] const RobotsRules* find(const QString& host) const;
    [[nodiscard]] bool isLoading(const QString& host) const { return m_loads.contains(host); }

    /// Gets the rules that govern `page`. Fails if the site could not say what they are.
    void load(const QUrl& page, QObject* context, Reply<RobotsRules> reply);

private:
    struct Entry {
        RobotsRules rules;
        Instant expires;
    };
    using Waiter = std::pair<QPointer<QObject>, Reply<RobotsRules>>;

    [[nodiscard]] Result<RobotsRules> interpret(const Result<HttpReply>& download) const;
    void loaded(const QString& host, Result<RobotsRules> rules);

    Clock& m_clock;
    QByteArray m_productToken;
    Download m_download;
    QCache<QString, Entry> m_entries;
    QHash<QString, QList<Waiter>> m_loads;
};

} // namespace jobwheel

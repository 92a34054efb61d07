#include "fetch/RobotsCache.h"

#include "fetch/Origin.h"

namespace jobwheel {
namespace {

constexpr qsizetype robotsCacheBytes = qsizetype{32} * 1024 * 1024;
constexpr Duration robotsLifetime = 24h;
/// How much longer old rules serve when new ones cannot be had.
constexpr Duration robotsGrace = 1h;

} // namespace

RobotsCache::RobotsCache(Clock& clock, QByteArray productToken, Download download)
    : m_clock(clock), m_productToken(std::move(productToken)), m_download(std::move(download)),
      m_entries(robotsCacheBytes)
{
}

const RobotsRules* RobotsCache::find(const QString& host) const
{
    const Entry* entry = m_entries.object(host);
    return entry != nullptr && m_clock.now() < entry->expires ? &entry->rules : nullptr;
}

void RobotsCache::load(const QUrl& page, QObject* context, Reply<RobotsRules> reply)
{
    const QString host = hostKey(page);
    const bool first = !isLoading(host);
    m_loads[host].emplace_back(context, std::move(reply));
    if (first) {
        m_download(page.resolved(QUrl("/robots.txt")), this,
                   [this, host](const Result<HttpReply>& download) { loaded(host, interpret(download)); });
    }
}

// RFC 9309: a file that is "unavailable" forbids nothing, and one that is "unreachable" forbids everything.
Result<RobotsRules> RobotsCache::interpret(const Result<HttpReply>& download) const
{
    if (!download) {
        const ErrorKind kind = download.error().kind;
        const bool unavailable = kind == ErrorKind::Blocked || kind == ErrorKind::TooLarge ||
                                 kind == ErrorKind::HttpStatus || kind == ErrorKind::AddressRefused;
        return unavailable ? Result<RobotsRules>() : fail(download.error());
    }
    if (download->status >= 500) {
        return fail(ErrorKind::HttpStatus,
                    QString("%1 answers with status %2, and nothing is fetched while the site's rules are unknown. "
                            "With the site's permission, set options.ignoreRobots on the source.")
                        .arg(displayed(download->url), QString::number(download->status)));
    }
    return download->isSuccess() ? RobotsRules::parse(download->body, m_productToken) : RobotsRules();
}

void RobotsCache::loaded(const QString& host, Result<RobotsRules> rules)
{
    if (rules) {
        m_entries.insert(host, new Entry{*rules, m_clock.now() + robotsLifetime}, rules->memorySize());
    } else if (Entry* old = m_entries.object(host)) {
        old->expires = m_clock.now() + robotsGrace;
        rules = old->rules;
    }
    for (const auto& [context, reply] : m_loads.take(host)) {
        if (context)
            reply(rules);
    }
}

} // namespace jobwheel

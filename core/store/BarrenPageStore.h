#pragma once

#include "base/Hash.h"
#include "store/Session.h"

namespace jobwheel {

/// A listed page that held no posting when it was last fetched.
struct BarrenPage {
    Hash rowHash = 0;
    Instant since;
    Instant detailAt;
};

/// One source's barren pages, by external id.
class BarrenPageStore
{
public:
    BarrenPageStore(Session& session, QString sourceId) : m_session(session), m_sourceId(std::move(sourceId)) {}

    QHash<QString, BarrenPage> all();
    void save(const QHash<QString, BarrenPage>& pages);
    void remove(const QStringList& externalIds);
    void clear();

private:
    Session& m_session;
    QString m_sourceId;
};

} // namespace jobwheel

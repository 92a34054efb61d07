#pragma once

#include "base/Result.h"
#include "model/Diagnosis.h"

#include <QObject>
#include <QUrl>

namespace jobwheel {

struct BlockingSite {
    Verdict verdict;
    QUrl url;
};

/// Made-up school sites on loopback that each really block in one way, to try diagnose on.
class BlockingSites : public QObject
{
public:
    using QObject::QObject;

    /// Each site takes a free port of its own, so that one's rate limit does not pause the others.
    Result<void> listen();

    [[nodiscard]] QList<BlockingSite> sites() const { return m_sites; }

private:
    QList<BlockingSite> m_sites;
};

} // namespace jobwheel

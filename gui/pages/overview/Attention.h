#pragma once

#include "model/ApiMessages.h"
#include "pages/Navigation.h"
#include "widgets/Theme.h"

#include <QCoreApplication>

namespace jobwheel::gui {

/// The latest that the service has said of itself.
struct ServiceFacts {
    QList<PlatformStatus> platforms;
    QList<SourceStatus> flaggedSources;
    QList<NodeStatus> nodes;
    QueueStatus queue;
    Readiness readiness;
    Result<RingStatus> ring;
};

struct Concern {
    QString key;
    Mark subject;
    QString problem;
    /// Unset where no page shows more than `problem` does.
    std::function<void(Navigation&)> showCause;
};

class Attention
{
    Q_DECLARE_TR_FUNCTIONS(Attention)
public:
    /// What an operator should look at, the worst first.
    static QList<Concern> concerns(const ServiceFacts& facts, Instant now);

private:
    static QList<Concern> ofService(const ServiceFacts& facts, Instant now);
    static QList<Concern> ofScraping(const ServiceFacts& facts);
    static QList<Concern> ofRing(const Result<RingStatus>& ring);
};

} // namespace jobwheel::gui

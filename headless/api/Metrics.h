#pragma once

#include "api/MetricsText.h"
#include "model/Run.h"

#include <QObject>

namespace jobwheel {

class Service;

/// Counts what this node does, and reads the state that all nodes share.
class Metrics : public QObject
{
public:
    explicit Metrics(Service& service);

    /// Answers within three seconds. What the database or Redis did not tell by then is left out.
    void collect(QObject* context, const std::function<void(const QByteArray&)>& reply) const;

private:
    void countScrape(const QString& platform, RunTrigger trigger, const SourceResult& result);
    void writeOwn(MetricsText& text) const;

    Service& m_service;
    MetricSamples m_runs;
    MetricSamples m_scrapes;
    MetricSamples m_postingChanges;
};

} // namespace jobwheel

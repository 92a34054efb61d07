#pragma once

#include <QByteArray>
#include <QStringList>

#include <map>

namespace jobwheel {

/// A metric's values, each under the values of its labels.
using MetricSamples = std::map<QStringList, double>;

/// Prometheus's text format.
class MetricsText
{
public:
    void counter(const char* name, const char* help, const QStringList& labels, const MetricSamples& samples);
    void gauge(const char* name, const char* help, const QStringList& labels, const MetricSamples& samples);
    void gauge(const char* name, const char* help, double value);

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

private:
    void add(const char* type, const QByteArray& name, const char* help, const QStringList& labels,
             const MetricSamples& samples);

    QByteArray m_bytes;
};

} // namespace jobwheel

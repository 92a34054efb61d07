#include "api/MetricsText.h"

#include <QLocale>

namespace jobwheel {
namespace {

QByteArray labelList(const QStringList& labels, const QStringList& values)
{
    QStringList pairs;
    for (qsizetype index = 0; index < labels.size(); ++index) {
        const QString value = values.value(index).replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n");
        pairs << labels[index] + "=\"" + value + u'"';
    }
    return pairs.isEmpty() ? QByteArray() : '{' + pairs.join(u',').toUtf8() + '}';
}

} // namespace

void MetricsText::counter(const char* name, const char* help, const QStringList& labels, const MetricSamples& samples)
{
    add("counter", name, help, labels, samples);
}

void MetricsText::gauge(const char* name, const char* help, const QStringList& labels, const MetricSamples& samples)
{
    add("gauge", name, help, labels, samples);
}

void MetricsText::gauge(const char* name, const char* help, double value)
{
    gauge(name, help, {}, {{QStringList(), value}});
}

void MetricsText::add(const char* type, const QByteArray& name, const char* help, const QStringList& labels,
                      const MetricSamples& samples)
{
    m_bytes += "# HELP " + name + ' ' + help + "\n# TYPE " + name + ' ' + type + '\n';
    for (const auto& [values, number] : samples) {
        m_bytes += name + labelList(labels, values) + ' ' +
                   QByteArray::number(number, 'f', QLocale::FloatingPointShortest) + '\n';
    }
}

} // namespace jobwheel

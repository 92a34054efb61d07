#include "store/Counters.h"

namespace jobwheel {

qint64 Counters::value(Counter counter)
{
    return m_session.first<qint64>("SELECT value FROM counters WHERE name = ?", {counter}).value_or(0);
}

qint64 Counters::lockedValue(Counter counter)
{
    return m_session.first<qint64>("SELECT value FROM counters WHERE name = ? {for update}", {counter}).value_or(0);
}

qint64 Counters::increment(Counter counter)
{
    return m_session.first<qint64>("UPDATE counters SET value = value + 1 WHERE name = ? RETURNING value", {counter})
        .value_or(0);
}

void Counters::set(Counter counter, qint64 value)
{
    m_session.execute("UPDATE counters SET value = ? WHERE name = ?", {value, counter});
}

void Counters::raiseTo(Counter counter, qint64 value)
{
    m_session.execute("UPDATE counters SET value = ? WHERE name = ? AND value < ?", {value, counter, value});
}

} // namespace jobwheel

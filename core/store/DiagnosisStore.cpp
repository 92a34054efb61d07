#include "store/DiagnosisStore.h"

#include <limits>

namespace jobwheel {

void DiagnosisStore::add(const Diagnosis& diagnosis)
{
    m_session.execute("INSERT INTO diagnoses (checked_at, diagnosis) VALUES (?, ?)", {diagnosis.checkedAt, diagnosis});
}

DiagnosisPage DiagnosisStore::list(const PageRequest& page)
{
    Conditions conditions;
    conditions.add("seq < ?", {page.position(std::numeric_limits<qint64>::max())});
    DiagnosisPage found;
    found.nextCursor = conditions.readPage(m_session, "SELECT seq, diagnosis FROM diagnoses", "seq DESC", page.limit, 0,
                                           [&](const Rows& row) { found.diagnoses << row.at<Diagnosis>(1); });
    return found;
}

qint64 DiagnosisStore::removeBefore(Instant cutoff)
{
    return m_session.execute("DELETE FROM diagnoses WHERE checked_at < ?", {cutoff});
}

} // namespace jobwheel

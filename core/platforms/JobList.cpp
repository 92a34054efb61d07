#include "platforms/JobList.h"

#include "store/Packing.h"

#include <QDataStream>

namespace jobwheel {
namespace {

constexpr qsizetype jobsInPart = 32;

/// Writes or reads a job, by one description of its members. The bindings stop compiling when a member is added.
class JobStream
{
public:
    JobStream(QByteArray& bytes, QIODevice::OpenMode mode)
        : m_stream(&bytes, mode), m_reads(mode == QIODevice::ReadOnly)
    {
        m_stream.setByteOrder(QDataStream::LittleEndian);
    }

    void pass(ListedJob& job)
    {
        auto& [raw, detail, rowHash, onlyListed, nextStep] = job;
        passAll(raw, detail, rowHash, onlyListed);
    }

private:
    void passAll(auto&... members) { (pass(members), ...); }

    void pass(HttpRequest& request)
    {
        auto& [url, method, body, headers, followRedirects, publicApi, minimumGap, needsBrowser] = request;
        qint64 gap = minimumGap.count();
        passAll(url, method, body, headers, followRedirects, publicApi, gap, needsBrowser);
        minimumGap = Duration(gap);
    }

    void pass(HttpHeader& header) { passAll(header.name, header.value); }

    /// Qt's own operator reads into a string with room to spare, and ids and links outlive their jobs.
    void pass(QString& text)
    {
        auto size = static_cast<int>(text.size());
        pass(size);
        if (m_reads)
            m_stream.readRawData(reinterpret_cast<char*>((text = QString(size, Qt::Uninitialized)).data()), 2 * size);
        else
            m_stream.writeRawData(reinterpret_cast<const char*>(text.constData()), 2 * size);
    }

    /// Most are empty, and a marker for each would be most of the work.
    template <JsonRecord Record>
    void pass(Record& record)
    {
        static_assert(Record::jsonNames.size() <= 64);
        quint64 present = 0;
        quint64 bit = 1;
        forEachField(record, [&](std::string_view /*name*/, const auto& member) {
            if constexpr (requires { member.isEmpty(); })
                present |= member.isEmpty() ? 0 : bit;
            else
                present |= bit;
            bit <<= 1U;
        });
        pass(present);
        forEachField(record, [&](std::string_view /*name*/, auto& member) {
            if ((std::exchange(present, present >> 1U) & 1U) != 0)
                this->pass(member);
        });
    }

    template <typename T>
    void pass(std::optional<T>& value)
    {
        bool present = value.has_value();
        pass(present);
        if (present)
            pass(value ? *value : value.emplace());
    }

    template <typename T>
    void pass(QList<T>& list)
    {
        qint64 count = list.size();
        pass(count);
        list.resize(count);
        for (T& element : list)
            pass(element);
    }

    template <typename T>
    void pass(T& value)
    {
        m_reads ? m_stream >> value : m_stream << value;
    }

    QDataStream m_stream;
    bool m_reads;
};

} // namespace

JobList::JobList(QList<ListedJob> jobs)
{
    for (ListedJob& job : jobs)
        *this << std::move(job);
}

void JobList::putAway(Part& part) const
{
    if (m_size <= longestPlain)
        return;
    if (part.bytes.isEmpty()) {
        QByteArray plain;
        JobStream stream(plain, QIODevice::WriteOnly);
        const bool hasSteps = std::ranges::any_of(part.jobs, [](const ListedJob& job) { return bool(job.nextStep); });
        part.steps.clear();
        for (ListedJob& job : part.jobs) {
            stream.pass(job);
            if (hasSteps)
                part.steps << job.nextStep;
        }
        part.bytes = packed(plain);
    }
    part.jobs = {};
}

JobList::Part& JobList::open(qsizetype index) const
{
    const qsizetype before = m_open;
    while (index < m_beforeOpen)
        m_beforeOpen -= m_parts.at(--m_open).count;
    while (index >= m_beforeOpen + m_parts.at(m_open).count)
        m_beforeOpen += m_parts.at(m_open++).count;
    if (m_open != before)
        putAway(m_parts[before]);
    Part& part = m_parts[m_open];
    if (part.jobs.isEmpty()) {
        QByteArray plain = unpacked(part.bytes);
        JobStream stream(plain, QIODevice::ReadOnly);
        part.jobs.resize(part.count);
        for (qsizetype each = 0; each < part.count; ++each) {
            stream.pass(part.jobs[each]);
            part.jobs[each].nextStep = part.steps.value(each);
        }
    }
    return part;
}

const ListedJob& JobList::at(qsizetype index) const
{
    const Part& part = open(index);
    return part.jobs.at(index - m_beforeOpen);
}

ListedJob& JobList::operator[](qsizetype index)
{
    Part& part = open(index);
    part.bytes.clear();
    return part.jobs[index - m_beforeOpen];
}

QList<ListedJob> JobList::mid(qsizetype first, qsizetype count) const
{
    QList<ListedJob> jobs;
    for (qsizetype index = first; index < size() && jobs.size() < count; ++index)
        jobs << at(index);
    return jobs;
}

JobList& JobList::operator<<(ListedJob job)
{
    if (m_parts.isEmpty()) {
        m_size = m_open = m_beforeOpen = 0;
        m_parts.emplace_back();
    } else if (Part& last = m_parts.last(); last.count == jobsInPart || !last.bytes.isEmpty()) {
        putAway(last);
        m_parts.emplace_back();
    }
    ++m_size;
    ++m_parts.last().count;
    m_parts.last().jobs << std::move(job);
    if (m_size == longestPlain + 1) {
        for (qsizetype index = 0; index + 1 < m_parts.size(); ++index)
            putAway(m_parts[index]);
    }
    return *this;
}

JobList& JobList::operator<<(JobList others)
{
    while (!others.isEmpty())
        *this << others.takeFirst();
    return *this;
}

ListedJob JobList::takeAt(qsizetype index)
{
    Part& part = open(index);
    part.bytes.clear();
    ListedJob job = part.jobs.takeAt(index - m_beforeOpen);
    --m_size;
    if (--part.count == 0) {
        m_parts.remove(m_open);
        m_open = m_beforeOpen = 0;
    }
    return job;
}

void JobList::removeIf(const std::function<bool(const ListedJob&)>& unwanted)
{
    for (JobList all = std::exchange(*this, {}); !all.isEmpty();) {
        if (ListedJob job = all.takeFirst(); !unwanted(job))
            *this << std::move(job);
    }
}

} // namespace jobwheel

#include "pipeline/Preview.h"

#include "pipeline/HealthRules.h"
#include "pipeline/JobReader.h"
#include "pipeline/ListingReader.h"

namespace jobwheel {

namespace {

constexpr int previewListPages = 2;
constexpr qsizetype previewPostings = 20;
constexpr qsizetype previewDetails = 5;

class PreviewJob : public QObject
{
public:
    PreviewJob(Fetcher& fetcher, const Source& source, Instant now, QObject* context, Reply<SourcePreview> reply)
        : QObject(context), m_reader(fetcher, nullptr, source, now), m_preview{.source = source},
          m_reply(std::move(reply))
    {
    }

    [[nodiscard]] FetchOptions session() const { return m_reader.session(); }

    void show(const Result<ListingRead>& read)
    {
        if (!read)
            return end(fail(read.error()));
        m_preview.found = static_cast<int>(read->listing.jobs.size());
        m_preview.warning = (optionWarningOf(m_preview.source) + u' ' + read->listing.cutOff).trimmed();
        m_jobs = read->listing.jobs.mid(0, previewPostings);
        readNext();
    }

private:
    void readNext()
    {
        if (m_jobs.isEmpty())
            return end(m_preview);
        ListedJob job = m_jobs.takeFirst();
        if (job.detail && ++m_details > previewDetails) {
            if (job.raw.title.isEmpty())
                return readNext();
            job.detail.reset();
        }
        m_reader.readOne(std::make_shared<ListedJob>(std::move(job)), this, [this](const JobReading& reading) {
            if (reading.record)
                m_preview.postings << reading.record->posting;
            else
                m_preview.rejections.append({reading.externalId, reading.url, reading.problem.message});
            readNext();
        });
    }

    void end(const Result<SourcePreview>& result)
    {
        deleteLater();
        std::exchange(m_reply, {})(result);
    }

    JobReader m_reader;
    SourcePreview m_preview;
    Reply<SourcePreview> m_reply;
    QList<ListedJob> m_jobs;
    qsizetype m_details = 0;
};

} // namespace

void previewSource(Fetcher& fetcher, const Source& source, Instant now, QObject* context,
                   const Reply<SourcePreview>& reply)
{
    auto* job = new PreviewJob(fetcher, source, now, context, reply);
    readListing(fetcher, {.source = source, .session = job->session(), .mostPages = previewListPages}, job,
                [job](const Result<ListingRead>& read) { job->show(read); });
}

void previewListing(Fetcher& fetcher, const Source& source, const ListingRead& read, Instant now, QObject* context,
                    const Reply<SourcePreview>& reply)
{
    (new PreviewJob(fetcher, source, now, context, reply))->show(read);
}

} // namespace jobwheel

#include "pipeline/identity/Identities.h"

#include "base/Text.h"

namespace jobwheel {

namespace {

/// Postings that stay listed, and ones that are long gone, are compared with as samples.
constexpr qsizetype listedCompared = 50;
constexpr qsizetype goneCompared = 200;

/// An id must fit an index entry and a statement.
QString storableId(const QString& id)
{
    constexpr qsizetype longest = 400;
    if (id.size() <= longest && id.isValidUtf16() && id == printable(id))
        return id;
    return QString::fromUtf8(printable(id.left(longest / 2)).toUtf8()) + u'~' + toHex(hashText(id));
}

/// The first release kept no identifier, but an id that is no hash is the site's own.
QString identifierWithin(const QString& externalId)
{
    static const QRegularExpression hash(R"(^[\da-f]{16}$)");
    const QString own = externalId.section(u':', -1);
    return own.contains(hash) || externalId.startsWith(u"all:") ? QString() : own;
}

} // namespace

bool readsAnySite(const QString& platform)
{
    return platform == u"jobposting" || platform == u"feed" || platform == u"custom" || platform == u"website";
}

Identities::Identities(Session& session, const Source& source, const ListingResult& listing, const KnownJobs& known)
    : m_list(source.url)
{
    for (const ListedJob& job : listing.jobs)
        m_ids << known.sharedId(storableId(job.raw.externalId));
    // Teaching Vacancies names a job by its slug, which follows the title.
    const bool idsMove = readsAnySite(source.platform) || source.platform == u"teachingvacancies";
    if (!idsMove)
        return;
    IdentityStore store(session, source.id);
    followAliases(store, listing, known);
    if (m_arrivals.isEmpty())
        return;
    findTwins(store, listing, known);
    if (!known.postings.isEmpty())
        loadCandidates(store, known, listing.cutOff.isEmpty() && !listing.latestOnly);
    if (!hasCandidates() && m_twins.members().isEmpty())
        m_arrivals = {};
}

void Identities::followAliases(IdentityStore& store, const ListingResult& listing, const KnownJobs& known)
{
    const QHash<QString, QString> listedIds = store.listedIds();
    QHash<QString, QString> storedAs;
    for (auto alias = listedIds.begin(); alias != listedIds.end(); ++alias) {
        if (known.postings.contains(alias.key()))
            storedAs.insert(*alias, alias.key());
        else
            m_toStore.insert(alias.key(), alias.key());
    }
    for (qsizetype index = 0; index < m_ids.size(); ++index) {
        QString& id = m_ids[index];
        const QString listed = id;
        if (storedAs.contains(listed)) {
            id = storedAs.value(listed);
            continue;
        }
        // The posting that has this id has moved on, so the id alone does not show that this is it.
        while (listedIds.contains(id) && known.postings.contains(id))
            id = listed + u'~' + toHex(hashText(listing.jobs[index].raw.title, hashText(id)));
        if (id != listed)
            m_toStore.insert(id, listed);
        const bool holdsNoJob = known.barren.value(id, {.cause = BarrenCause::Failed}).cause == BarrenCause::NoPosting;
        if (!id.isEmpty() && !known.postings.contains(id) && !holdsNoJob)
            m_arrivals.insert(id, listed);
    }
}

void Identities::findTwins(IdentityStore& store, const ListingResult& listing, const KnownJobs& known)
{
    m_twins = Twins(listing.jobs, m_ids);
    QList<qint64> stored;
    for (const QString& id : m_twins.members()) {
        if (known.postings.contains(id))
            stored << known.postings.value(id).id;
    }
    const QHash<QString, EarlierReading> readings = store.readingsOf(stored, false);
    for (auto reading = readings.begin(); reading != readings.end(); ++reading) {
        if (!reading->raw.bytes.isEmpty())
            m_twins.claim(reading.key(), reading->raw.unpack().value_or(RawPosting()));
    }
}

void Identities::loadCandidates(IdentityStore& store, const KnownJobs& known, bool whole)
{
    const QSet<QString> listed(m_ids.begin(), m_ids.end());
    QMap<Presence, QMap<qint64, QString>> stored;
    for (auto posting = known.postings.begin(); posting != known.postings.end(); ++posting) {
        const Presence open = whole ? Presence::Left : Presence::Unlisted;
        const Presence missing = posting->status == PostingStatus::Active ? open : Presence::Closed;
        stored[listed.contains(posting.key()) ? Presence::Listed : missing].insert(-posting->id, posting.key());
    }
    if (stored.lastKey() == Presence::Listed)
        return;
    QList<qint64> ids;
    for (auto group = stored.cbegin(); group != stored.cend(); ++group) {
        const qsizetype most = group.key() == Presence::Left     ? group->size()
                               : group.key() == Presence::Listed ? listedCompared
                                                                 : goneCompared + 2 * m_arrivals.size();
        for (const QString& externalId : group->values().mid(0, most)) {
            m_presence.append({externalId, group.key()});
            ids << known.postings.value(externalId).id;
        }
    }
    m_candidates = store.readingsOf(ids, true);
}

JobMarks Identities::marksOfRow(const ListedJob& job) const
{
    return {{.title = job.raw.title}, job.raw, m_list};
}

QHash<QString, QString> Identities::assign(JobList& jobs)
{
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        if (jobs.at(index).raw.externalId != m_ids.at(index))
            jobs[index].raw.externalId = m_ids.at(index);
    }
    m_ids = {};
    if (!hasCandidates())
        return m_toStore;
    for (const auto& [externalId, presence] : std::as_const(m_presence)) {
        EarlierReading& earlier = m_candidates[externalId];
        const Posting posting = fromJsonText<Posting>(std::exchange(earlier.posting, {})).value_or(Posting());
        const RawPosting raw = earlier.raw.bytes.isEmpty() ? RawPosting{.identifier = identifierWithin(externalId)}
                                                           : earlier.raw.unpack().value_or(RawPosting());
        m_recognition.addStored(externalId, {posting, raw, m_list}, presence);
    }
    // A row that needs no page is soon read, and then has more to show.
    QList<qsizetype> links;
    QList<JobMarks> marks;
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const ListedJob& job = jobs.at(index);
        if (job.detail && m_arrivals.contains(job.raw.externalId) && !m_twins.concerns(job.raw.externalId)) {
            links << index;
            marks << marksOfRow(job);
        }
    }
    const QStringList ids = m_recognition.recognise(marks, false);
    for (qsizetype index = 0; index < ids.size(); ++index) {
        if (!ids[index].isEmpty())
            m_toStore.insert(ids[index], m_arrivals.take(std::exchange(jobs[links[index]].raw.externalId, ids[index])));
    }
    return m_toStore;
}

void Identities::recognise(QList<JobReading>& readings, QHash<QString, EarlierReading>& earlier)
{
    QList<JobReading*> arrivals;
    QList<JobMarks> marks;
    for (JobReading& reading : readings) {
        if (!reading.record || !m_arrivals.contains(reading.externalId))
            continue;
        const RawPosting raw = reading.record->raw.unpack().value_or(RawPosting());
        if (m_twins.concerns(reading.externalId) && !m_twins.claim(reading.externalId, raw)) {
            reading.fate = JobFate::Twin;
        } else if (hasCandidates()) {
            arrivals << &reading;
            marks.append({reading.record->posting, raw, m_list});
        }
    }
    const QStringList ids = arrivals.isEmpty() ? QStringList() : m_recognition.recognise(marks, true);
    for (qsizetype index = 0; index < ids.size(); ++index) {
        if (ids[index].isEmpty())
            continue;
        arrivals[index]->listedId = m_arrivals.value(std::exchange(arrivals[index]->externalId, ids[index]));
        earlier.insert(ids[index], m_candidates.value(ids[index]));
    }
}

QStringList Identities::undecided(const JobList& unread) const
{
    QList<JobMarks> marks;
    for (const ListedJob& job : unread) {
        if (hasCandidates() && m_arrivals.contains(job.raw.externalId))
            marks << marksOfRow(job);
    }
    return marks.isEmpty() ? QStringList() : m_recognition.undecided(marks);
}

} // namespace jobwheel

#include "TestNode.h"
#include "servers/Databases.h"
#include "store/DatabaseCopy.h"
#include "store/LeaseStore.h"
#include "store/Migrations.h"
#include "store/OutboxStore.h"
#include "store/PlatformStore.h"
#include "store/PostingStore.h"
#include "store/RunStore.h"

#include <QSemaphore>

namespace jobwheel::test {

/// Every case runs on SQLite in memory, SQLite in a file, and PostgreSQL.
class StoreTest : public QObject
{
    Q_OBJECT

    const Instant m_now = fromEpochMs(1'780'272'000'000);
    DatabaseUrl m_url;
    std::unique_ptr<Database> m_database;

    template <typename Job>
    auto run(Job job)
    {
        return inDatabase(*m_database, job);
    }

    template <typename Job>
    Error errorOf(Job job)
    {
        const auto result = await<void>([&](QObject* context, Reply<void> reply) {
            m_database->write(
                context, [job](Session& session) { job(session); }, reply);
        });
        return result ? Error{ErrorKind::Internal, "No error", {}} : result.error();
    }

    [[nodiscard]] Posting job(const QString& source, const QString& id, const QString& title = "Teacher of Maths") const
    {
        return {.platform = "feed",
                .externalId = source + u':' + id,
                .sourceId = source,
                .title = title,
                .school = "Larch Hill School",
                .city = "Leeds",
                .country = "GB",
                .postedAt = m_now};
    }

    SaveCounts save(const QList<Posting>& postings, Duration later = {})
    {
        QList<PostingRecord> records;
        for (const Posting& posting : postings)
            records.emplace_back(posting);
        return run([&](Session& session) { return PostingStore(session).save(records, m_now + later); });
    }

    QList<Posting> find(const PostingQuery& query)
    {
        return run([&](Session& session) { return searchPostings(session, query).postings; });
    }

    Posting stored(const QString& source) { return find({.sourceIds = {source}, .status = {}}).value(0); }

    void closeAll(const QString& source)
    {
        run([&](Session& session) { PostingStore(session).closeAllOf(source, m_now); });
    }

    qint64 pending()
    {
        return run([](Session& session) { return OutboxStore(session).pendingCount(); });
    }

    void publishAll()
    {
        run([](Session& session) { session.executeOnce("UPDATE postings SET published_version = version"); });
    }

private slots:
    void initTestCase_data() { databaseKinds(); }

    void init()
    {
        QFETCH_GLOBAL(DatabaseKind, databaseKind);
        m_url = DatabaseUrl::parse(freshDatabaseUrl(databaseKind)).value();
        m_database = std::make_unique<Database>(m_url);
        QVERIFY(errorOf(requireCurrentSchema).message.contains("jobwheel migrate"));
        QCOMPARE(run(migrate), latestSchemaVersion());
    }

    void cleanup() { m_database.reset(); }

    void migratesOnceAndRefusesANewerSchema()
    {
        QCOMPARE(run(migrate), 0);
        run([](Session& session) { session.executeOnce("INSERT INTO schema_migrations VALUES (999, 0)"); });
        QVERIFY(errorOf(migrate).message.contains("upgrade Jobwheel"));
    }

    void keepsEveryFieldAndAnyText()
    {
        const QString hostile = u"Robert'); DROP TABLE postings;-- ? :name {now} {rows} %1 \\ \"高中\" 🏫"_qs;
        Posting posting = job("a", hostile, hostile);
        posting.description = hostile + "\n\n- " + hostile;
        posting.requirements = {hostile, "QTS"};
        posting.salaryMin = 25.5;
        posting.salaryPeriod = SalaryPeriod::Hour;
        posting.gradeLevels = {GradeLevel::Middle};
        posting.startDate = QDate(2027, 9, 1);
        posting.descriptionHtml = "<p>" + hostile + "\n,\"street\":1</p>";
        posting.termTimeOnly = false;
        posting.longitude = -1.5;
        QCOMPARE(save({posting}).created, 1);
        posting.firstSeenAt = posting.updatedAt = m_now;
        QCOMPARE(stored("a"), posting);
        QCOMPARE(save({posting}).updated, 0);
    }

    void splicesAPostingAsItWouldBeWritten()
    {
        const QString likeKeys = uR"(Cook","url":"x","school":\"é,)"_qs;
        Posting posting = job("a", "1", likeKeys);
        posting.description = posting.street = likeKeys + u'\n';
        posting.requirements = {"url", likeKeys, "salaryMin"};
        posting.salaryMax = 25.5;
        save({posting, job("a", "2")});
        closeAll("a");
        const PostingQuery query{.status = {}};
        const QList<Posting> postings = find(query);
        QCOMPARE(postings.value(1).requirements, posting.requirements);
        QCOMPARE(postings.value(1).title, likeKeys);
        QCOMPARE(run([&](Session& session) { return PostingWalk(query, 9).nextAsJson(session); }),
                 (QByteArrayList{toJson(postings[0]), toJson(postings[1])}));
        // As bytes, it would not equal a text in SQLite.
        QCOMPARE(run([&](Session& session) {
                     return session.first<int>("SELECT COUNT(*) FROM posting_texts WHERE description = ?",
                                               {posting.description});
                 }),
                 1);
    }

    void aDamagedTextIsNamedAndCanBeReplaced()
    {
        save({job("a", "1")});
        run([](Session& session) { session.execute("UPDATE posting_texts SET fields = '{}'"); });
        QVERIFY(errorOf([](Session& session) { searchPostings(session, {}); }).message.startsWith("Stored posting 1 "));
        QCOMPARE(save({job("a", "1", "Cook")}).updated, 1);
        QCOMPARE(stored("a").title, "Cook");
    }

    void aLaterKeyMakesAVersionOnlyWithAValue()
    {
        Posting posting = job("a", "1");
        // As the first release hashed it.
        QCOMPARE(PostingText(posting).hash, hashText(u"", hashBytes(PostingText(posting).fields)));
        save({posting});
        const QByteArray message =
            run([&](Session& session) { return OutboxStore(session).pending(1, m_now)[0].json; });
        QCOMPARE(parseJson(message)->toObject().size(), qsizetype(Posting::jsonNames.size() + 1));
        posting.readBy = ReadBy::Api;
        QCOMPARE(save({posting}, 1h).updated, 0);
        posting.earlyCareer = false;
        QCOMPARE(save({posting}, 2h).updated, 1);
        QCOMPARE(stored("a").readBy, ReadBy::Api);
        QCOMPARE(stored("a").updatedAt, m_now + 2h);
        closeAll("a");
        QCOMPARE(stored("a").closedReason, ClosedReason::SourceRemoved);
        QCOMPARE(stored("a").closedAt, m_now);
    }

    void writesOnlyWhatChanged()
    {
        QList<Posting> postings;
        for (int id = 0; id < 123; ++id)
            postings << job("a", QString::number(id));
        QCOMPARE(save(postings).created, 123);
        publishAll();
        postings[7].description = "Now with a description";
        const SaveCounts counts = save(postings, 1h);
        QCOMPARE(counts.created, 0);
        QCOMPARE(counts.updated, 1);
        QCOMPARE(pending(), 1);
        const Posting edited = find({.sort = PostingSort::UpdatedAt, .descending = true}).value(0);
        QCOMPARE(edited.version, 2);
        QCOMPARE(edited.firstSeenAt, m_now);
    }

    void aFailedJobLeavesNothing()
    {
        const Error error = errorOf([&](Session& session) {
            PostingStore(session).save({PostingRecord(job("a", "1"))}, m_now);
            session.executeOnce("SELECT no_such_column FROM postings");
        });
        QCOMPARE(error.kind, ErrorKind::Database);
        QCOMPARE(pending(), 0);
    }

    void cleanupKeepsTheUnpublishedAndVersionsNeverFall()
    {
        Posting posting = job("a", "1");
        posting.expiresAt = m_now + 1h;
        save({posting});
        const auto closeExpired = [&](Duration later) {
            return run([&](Session& session) { return PostingStore(session).closeExpired(m_now + later, 10); });
        };
        const auto remove = [&](Duration later) {
            return run(
                [&](Session& session) { return PostingStore(session).removeClosedBefore(m_now + later, true, 10); });
        };
        QCOMPARE(closeExpired(59min), 0);
        QCOMPARE(closeExpired(1h), 1);
        QCOMPARE(save({posting}, 2h).updated, 0);
        QCOMPARE(stored("a").status, PostingStatus::Closed);
        QCOMPARE(remove(48h), 0);
        publishAll();
        QCOMPARE(remove(1h), 0);
        QCOMPARE(remove(48h), 1);
        save({job("a", "1")});
        QCOMPARE(stored("a").version, 3);
    }

    void theNextDuplicateTakesTheFirstOnesPlace()
    {
        save({job("a", "1")});
        save({job("b", "1", "Maths Teacher")});
        save({job("c", "1", "teacher of MATHS")});
        QCOMPARE(stored("a").duplicateOf, "");
        QCOMPARE(stored("b").duplicateOf, "feed:a:1");
        QCOMPARE(stored("c").duplicateOf, "feed:a:1");
        QCOMPARE(stored("c").version, 1);
        publishAll();
        closeAll("a");
        QCOMPARE(stored("b").duplicateOf, "");
        QCOMPARE(stored("c").duplicateOf, "feed:b:1");
        QCOMPARE(pending(), 3);
        save({job("a", "1")});
        QCOMPARE(stored("a").duplicateOf, "feed:b:1");
        save({job("b", "1", "Head of Maths")});
        QCOMPARE(stored("a").duplicateOf, "");
        QCOMPARE(stored("c").duplicateOf, "feed:a:1");
    }

    void differentVacanciesAreNotDuplicates()
    {
        save({job("a", "1", "Teacher I"), job("a", "2", "Teacher I")});
        Posting elsewhere = job("c", "1", "Teacher I");
        elsewhere.city = "York";
        Posting later = job("d", "1", "Teacher I");
        later.postedAt = m_now + 24h * 60;
        Posting otherSchool = job("e", "1", "Teacher I");
        otherSchool.school = "Larch Vale School";
        for (const Posting& posting :
             {job("b", "1", "Senior Teacher"), job("f", "1", "Teacher II"), elsewhere, later, otherSchool})
            save({posting});
        for (const Posting& posting : find({}))
            QCOMPARE(posting.duplicateOf, "");
        // Two openings on each of two sources pair off.
        save({job("g", "1", "Teacher I")});
        save({job("g", "2", "Teacher I")});
        const QList<Posting> pair = find({.sourceIds = {"g"}});
        QCOMPARE(pair[1].duplicateOf, "feed:a:1");
        QCOMPARE(pair[0].duplicateOf, "feed:a:2");
    }

    void aLeaseShutsOutItsEarlierHolder()
    {
        const auto claim = [&](const QString& node, Duration timeout) {
            return run([&](Session& session) {
                PlatformStore(session).ensureRows({"feed"});
                return LeaseStore(session).claim(LeaseKind::Platform, "feed", node, timeout);
            });
        };
        const auto renew = [&](const Lease& lease, Duration timeout) {
            return run([&](Session& session) { return LeaseStore(session).renew(lease, timeout); });
        };
        const Lease first = claim("one", 1h).value();
        QVERIFY(!claim("two", 1h));
        QVERIFY(renew(first, -1s));
        const Lease second = claim("two", 1h).value();
        QVERIFY(second.fence > first.fence);
        QVERIFY(!renew(first, 1h));
        QCOMPARE(errorOf([&](Session& session) { LeaseStore(session).require(first); }).kind, ErrorKind::LeaseLost);
        run([&](Session& session) { LeaseStore(session).release(first); });
        QVERIFY(!claim("three", 1h));
    }

    void keepsRunsAndRemovesOldOnes()
    {
        const RunDetail detail = run([&](Session& session) {
            RunStore runs(session);
            runs.insert(
                {.id = "old", .platform = "feed", .status = RunStatus::Failed, .node = "n", .startedAt = m_now - 48h});
            runs.insert({.id = "new", .platform = "feed", .node = "n", .startedAt = m_now});
            runs.addResult("new", {.sourceId = "a", .found = 5, .created = 2});
            runs.addResult("new", {.sourceId = "b", .outcome = SourceOutcome::Blocked});
            return runs.detail("new", {.limit = 1});
        });
        QCOMPARE(detail.run.found, 5);
        QCOMPARE(detail.run.sourcesDone, 2);
        QCOMPARE(detail.sources.first().sourceId, "b");
        QCOMPARE(detail.nextCursor, "1");
        QCOMPARE(run([&](Session& session) { return RunStore(session).activity(m_now, 3); }).hours.last().created, 2);
        QCOMPARE(run([&](Session& session) { return RunStore(session).removeStartedBefore(m_now + 1h, 10); }), 1);
    }

    void aBriefWriteThatFailsCostsItsNeighboursNothing()
    {
        const auto probe = [](Session& session) {
            return session.first<int>("SELECT value FROM counters WHERE name = 'write_probe'").value();
        };
        const int before = run(probe);
        // They wait behind this one, and so are taken together.
        QSemaphore allQueued;
        m_database->write(
            this, [&](Session& /*session*/) { allQueued.acquire(); }, [](const Result<void>& /*done*/) {});
        QList<bool> succeeded;
        for (const int step : {1, 10, 100}) {
            const auto add = [step](Session& session) {
                session.execute("UPDATE counters SET value = value + ? WHERE name = 'write_probe'", {step});
                if (step == 10)
                    session.execute("SELECT missing FROM counters");
            };
            m_database->run(Database::Lane::BriefWrite, this, add,
                            [&](const Result<void>& done) { succeeded << done.has_value(); });
        }
        allQueued.release();
        QCOMPARE(run(probe), before + 101);
        QCOMPARE(succeeded, QList({true, false, true}));
    }

    void copiesToBothKindsOfDatabase()
    {
        if (m_url.isMemory()) {
            QVERIFY(copyDatabase(m_url, m_url).error().message.contains("no database"));
            return;
        }
        QList<Posting> postings;
        for (int id = 0; id < 1000; ++id)
            postings << job("a", QString::number(id));
        postings[3].salaryMin = 12.75;
        save(postings);
        const PostingQuery all{.page = {.limit = 2000}};
        const QList<Posting> original = find(all);
        for (const DatabaseKind kind : {DatabaseKind::File, DatabaseKind::Postgres}) {
            const DatabaseUrl target = DatabaseUrl::parse(freshDatabaseUrl(kind)).value();
            VERIFY_OK(copyDatabase(m_url, target));
            QVERIFY(copyDatabase(m_url, target).error().message.contains("empty database"));
            m_database = std::make_unique<Database>(target);
            QCOMPARE(find(all), original);
            QCOMPARE(pending(), 1000);
            QCOMPARE(save({job("b", "new")}).created, 1);
        }
    }
};

JOBWHEEL_TEST(StoreTest)

} // namespace jobwheel::test

#include "StoreTest.moc"

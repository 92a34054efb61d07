#include "TestNode.h"
#include "search/QueryParser.h"
#include "servers/Databases.h"
#include "store/DatabaseCopy.h"
#include "store/Migrations.h"
#include "store/PostingStore.h"

#include <random>

namespace jobwheel::test {

/// Every case expects the same of SQLite and PostgreSQL.
class SearchTest : public QObject
{
    Q_OBJECT

    const Instant m_now = fromEpochMs(1'780'272'000'000);
    DatabaseUrl m_url;
    std::unique_ptr<Database> m_database;

    void save(QList<Posting> postings, Duration later = {})
    {
        QList<PostingRecord> records;
        for (Posting& posting : postings) {
            posting.platform = "feed";
            posting.sourceId = posting.sourceId.isEmpty() ? u"a"_qs : posting.sourceId;
            records.emplace_back(posting);
        }
        inDatabase(*m_database, [&](Session& session) { return PostingStore(session).save(records, m_now + later); });
    }

    Result<PostingPage> page(const QString& filters, PageRequest request = {.limit = 10'000})
    {
        return parsePostingQuery(filters).and_then([&](PostingQuery query) {
            query.page = request;
            query.total = true;
            return await<PostingPage>([&](QObject* context, Reply<PostingPage> reply) {
                m_database->search(
                    context, [query](Session& session) { return searchPostings(session, query); }, reply);
            });
        });
    }

    static QStringList idsIn(const QList<Posting>& postings)
    {
        QStringList ids;
        for (const Posting& posting : postings)
            ids << posting.externalId;
        return ids;
    }

    /// The ids in their order, or the error.
    QString sorted(const QString& filters)
    {
        const Result<PostingPage> found = page(filters);
        if (found && found->total != found->postings.size())
            return "a wrong total";
        return found ? idsIn(found->postings).join(u' ') : found.error().message;
    }

    /// In the order in which they were saved.
    QString found(const QString& filters)
    {
        QStringList ids = sorted(filters).split(u' ');
        std::reverse(ids.begin(), ids.end());
        return ids.join(u' ');
    }

    QString search(const QString& text) { return found("q=" + QString::fromLatin1(QUrl::toPercentEncoding(text))); }

    QStringList pagedThrough(const QString& filters, int limit, const std::function<void()>& meanwhile = {})
    {
        QStringList ids;
        PageRequest request{.limit = limit};
        do {
            const PostingPage next = page(filters, request).value();
            ids << idsIn(next.postings);
            request.cursor = next.nextCursor;
            if (meanwhile)
                meanwhile();
        } while (!request.cursor.isEmpty());
        return ids;
    }

private slots:
    void initTestCase_data() { databaseKinds({DatabaseKind::Memory, DatabaseKind::Postgres}); }

    void init()
    {
        QFETCH_GLOBAL(const DatabaseKind, databaseKind);
        m_url = DatabaseUrl::parse(freshDatabaseUrl(databaseKind)).value();
        m_database = std::make_unique<Database>(m_url);
        inDatabase(*m_database, [](Session& session) { return migrate(session); });
    }

    void cleanup() { m_database.reset(); }

    void findsWholeWordsAndLongerPrefixes()
    {
        save({{.externalId = "art",
               .title = "Art Technician",
               .department = "KS2 and K-12",
               .description = "Room 12345"},
              {.externalId = "part", .title = "Part-time Artist", .employer = "St. Mary's", .description = "A Ph.D."},
              {.externalId = "accents", .title = u"Accueil des Élèves"_qs, .school = u"Großœuvre ＡＢＣ Łódź"_qs},
              {.externalId = "marks", .title = u"Cafe\u0301 Ma\u00ADnager"_qs, .description = u"Учитель 🍎"_qs}});
        const QList<std::pair<QString, QString>> cases{{"art", "art"},
                                                       {"ar", ""},
                                                       {"arti", "part"},
                                                       {"tech ART", "art"},
                                                       {"nician", ""},
                                                       {"technicians", "art"},
                                                       {"art time", ""},
                                                       {"ks2", "art"},
                                                       {"ks", ""},
                                                       {"k-12", "art"},
                                                       {"1234", ""},
                                                       {"12345", "art"},
                                                       {u"st mary’s"_qs, "part"},
                                                       {"phd", "part"},
                                                       {"eleves", "accents"},
                                                       {u"ÉLÈV"_qs, "accents"},
                                                       {"grossoeuvre abc lodz", "accents"},
                                                       {u"café manager"_qs, "marks"},
                                                       {u"учит"_qs, "marks"}};
        for (const auto& [text, ids] : cases)
            QCOMPARE(text + ": " + search(text), text + ": " + ids);
    }

    void findsChineseWithinItsRuns()
    {
        save({{.externalId = "maths",
               .title = u"高中数学老师"_qs,
               .location = u"臺中市"_qs,
               .subjects = {"mathematics"}},
              {.externalId = "mixed", .title = u"招聘IB课程协调员"_qs, .description = u"学校位于𠮷野。数量：2"_qs}});
        QCOMPARE(search(u"老师"_qs), "maths");
        QCOMPARE(search(u"高中数学老师"_qs), "maths");
        QCOMPARE(search(u"數學"_qs), "maths");
        QCOMPARE(search("maths"), "maths");
        QCOMPARE(search(u"学"_qs), "maths mixed");
        QCOMPARE(search(u"师老"_qs), "");
        QCOMPARE(search(u"ib 协调员 𠮷野"_qs), "mixed");
        QCOMPARE(found(u"place=台中"_qs), "maths");
    }

    void knowsTheWordsForSubjects()
    {
        save({{.externalId = "sport", .title = "Physical Education Teacher", .subjects = {"physical_education"}},
              {.externalId = "open", .title = "Open Evening Helper", .description = "Physical work in education."},
              {.externalId = "dotted", .title = "P.E. Technician"},
              {.externalId = "long", .title = "Teacher of Mathematics", .subjects = {"mathematics"}},
              {.externalId = "short", .title = "Head of Maths", .subjects = {"mathematics"}},
              {.externalId = "firm", .title = "Mathematics Editor"},
              {.externalId = "faith", .title = "Teacher of Theology", .subjects = {"religious_education"}}});
        QCOMPARE(search("PE"), "sport dotted");
        QCOMPARE(search("p.e. teacher"), "sport");
        QCOMPARE(search("maths"), "long short firm");
        QCOMPARE(search("mathematics head"), "short");
        QCOMPARE(search("RE teacher"), "faith");
        QCOMPARE(search("re teacher"), "");
        QCOMPARE(search("pe2"), "");
    }

    void findsPlacesByEitherName()
    {
        save({{.externalId = "fresno",
               .title = "Cook",
               .location = "Fresno, CA",
               .city = "Fresno",
               .region = "CA",
               .country = "US"},
              {.externalId = "chicago",
               .title = "California Cook",
               .location = "Chicago, Illinois",
               .region = "IL",
               .country = "US"},
              {.externalId = "toronto", .title = "Cook", .location = "Toronto, CA", .region = "ON", .country = "CA"},
              {.externalId = "two", .title = "Cook", .region = "NY", .country = "US", .otherLocations = {"Austin, TX"}},
              {.externalId = "york", .title = "Cook", .city = "York", .region = "North Yorkshire", .country = "GB"}});
        const QList<std::pair<QString, QString>> cases{{"place=CA", "fresno"},
                                                       {"place=california", "fresno"},
                                                       {"place=IL", "chicago"},
                                                       {"place=Fresno, California", "fresno"},
                                                       {"place=Fresno,CA", "fresno"},
                                                       {"place=Chicago,CA", ""},
                                                       {"place=Toronto,Fresno", "fresno toronto"},
                                                       {"place=CA,IL", "fresno chicago"},
                                                       {"place=Canada", "toronto"},
                                                       {"place=York, UK", "york"},
                                                       {"place=New York", "two"},
                                                       {"place=Texas", "two"},
                                                       {"place=cook", ""},
                                                       {"q=cook california", "fresno chicago"},
                                                       {"region=ca,Ontario", "fresno toronto"},
                                                       {"region=north yorkshire", "york"},
                                                       {"region=Yorkshire", ""},
                                                       {"country=uk,ca", "toronto york"}};
        for (const auto& [filters, ids] : cases)
            QCOMPARE(filters + ": " + found(filters), filters + ": " + ids);
    }

    void takesAnyTextAsText()
    {
        save({{.externalId = "1", .title = "Cook and Cleaner", .description = "Near or not", .country = "GB"},
              {.externalId = "2", .title = QString(5000, u'x')}});
        for (const char* text :
             {"\"cook", "cook*", "(cook) AND", "cook NOT NEAR", "cook:* | !", "^cook' --\\", "{cook}"})
            QCOMPARE(search(QString::fromLatin1(text)), "1");
        for (const char* text : {"%", "*", "\"\"", "_", "__cgb", "_tcook", "words:cook"})
            QCOMPARE(search(QString::fromLatin1(text)), "");
        QCOMPARE(search(QString(4000, u'x')), "2");

        const QStringList pieces =
            u"\" ' * : ( ) & | ! , . - + \\ _ ? {ids} %1 OR PE CA é \u0301 数 𠮷 ・ ﷺ ½ \uFFFF a"_qs.split(u' ') << " ";
        std::mt19937 chance(14); // NOLINT(cert-msc51-cpp,cert-msc32-c)
        for (int round = 0; round < 150; ++round) {
            QString text;
            for (auto count = chance() % 12; count > 0; --count)
                text += pieces.at(static_cast<qsizetype>(chance()) % pieces.size());
            const QString value = QString::fromLatin1(QUrl::toPercentEncoding(text));
            VERIFY_OK(page(QStringList{"q=", "&place=", "&region=", ""}.join(value)));
        }
    }

    void findsAWordWhereverItStandsInALongText()
    {
        QStringList words;
        for (int number = 0; number < 90; ++number)
            words << QStringLiteral("W%1x").arg(number * 37);
        save({{.externalId = "1", .title = "Cook", .description = words.join(u",  ")}});
        for (const QString& word : std::as_const(words))
            QCOMPARE(search(word), "1");
    }

    void indexesTheLongestDescription()
    {
        QString text;
        for (int index = 0; index < 100'000; ++index)
            text += QChar(0x4E00 + (index * 7919 + index / 20'000 * index) % 20'000);
        save({{.externalId = "1", .title = "Tutor", .description = text}});
        QCOMPARE(search(text.right(3)), "1");
    }

    void combinesFiltersOfSeveralValues()
    {
        save({{.externalId = "yearly",
               .title = "Teacher",
               .salaryMin = 30'000,
               .salaryMax = 45'000,
               .salaryCurrency = "GBP",
               .salaryPeriod = SalaryPeriod::Year,
               .subjects = {"english_as_second_language"},
               .gradeLevels = {GradeLevel::Secondary},
               .role = Role::Teacher,
               .workPattern = WorkPattern::FullTime,
               .contractTerm = ContractTerm::Permanent,
               .credentials = {"teaching_license"},
               .earlyCareer = true,
               .visaSponsorship = false},
              {.externalId = "hourly",
               .title = "Aide",
               .salaryMin = 17.5,
               .salaryCurrency = "USD",
               .salaryPeriod = SalaryPeriod::Hour,
               .workplace = Workplace::Remote,
               .subjects = {"english"},
               .role = Role::Assistant,
               .workPattern = WorkPattern::PartTime}});
        save({{.externalId = "monthly",
               .sourceId = "b",
               .title = "Head",
               .salaryMax = 5000,
               .salaryPeriod = SalaryPeriod::Month,
               .role = Role::Leader,
               .contractTerm = ContractTerm::Cover},
              {.externalId = "closed", .sourceId = "b", .title = "Cook", .salaryMax = 90'000, .expiresAt = m_now}},
             24h);
        const QList<std::pair<QString, QString>> cases{{"role=teacher, LEADER", "yearly monthly"},
                                                       {"role=teacher,leader&sourceId=b", "monthly"},
                                                       {"sourceId=a,b&platform=rss,lever", "yearly hourly monthly"},
                                                       {"platform=lever", ""},
                                                       {"subject=english", "hourly"},
                                                       {"gradeLevel=primary,secondary", "yearly"},
                                                       {"workPattern=part_time", "hourly"},
                                                       {"contractTerm=cover,casual", "monthly"},
                                                       {"workplace=remote,hybrid", "hourly"},
                                                       {"earlyCareer=true&visaSponsorship=false", "yearly"},
                                                       {"visaSponsorship=true", ""},
                                                       {"credential=teaching_license,master", "yearly"},
                                                       {"minSalary=40000", "yearly"},
                                                       {"minSalary=17.25&salaryPeriod=hour,day", "hourly"},
                                                       {"salaryCurrency=gbp,usd", "yearly hourly"},
                                                       {"minYearlyPay=36400", "yearly hourly monthly"},
                                                       {"minYearlyPay=36400.5", "yearly monthly"},
                                                       {"minYearlyPay=50000&status=all", "monthly"},
                                                       {"status=closed&q=cook", "closed"},
                                                       {"status=hidden", ""},
                                                       {"status=active,hidden&sourceId=b", "monthly"},
                                                       {"status=active,closed&sourceId=b", "monthly closed"},
                                                       {"updatedSince=2026-06-02", "monthly"},
                                                       {"updatedSince=2026-06-02T01:00:00+01:00", "monthly"},
                                                       {"updatedSince=2026-06-02T00:00:01Z", ""}};
        for (const auto& [filters, ids] : cases)
            QCOMPARE(filters + ": " + found(filters), filters + ": " + ids);
    }

    void namesTheFilterAtFault()
    {
        for (const char* filters :
             {"role=teacher,cook", "country=GB,England", "platform=feed,nothing", "near=53.8", "near=91,0&radiusKm=5",
              "near=nan,0&radiusKm=5", "radiusKm=-1&near=1,1", "sort=salary", "credential=wizard",
              "updatedSince=yesterday", "minYearlyPay=lots", "duplicates=perhaps", "rol=teacher"}) {
            const QString text = QString::fromLatin1(filters);
            QCOMPARE(page(text).error().field, text.section(u'=', 0, 0));
        }
        QCOMPARE(page("sort=distance").error().field, "near");
        QCOMPARE(page("near=1,1").error().field, "radiusKm");
        save({{.externalId = "1", .title = "A"}, {.externalId = "2", .title = "B"}});
        const QString cursor = page("sort=title", {.limit = 1})->nextCursor;
        for (const char* filters : {"", "sort=-title", "sort=pay"})
            QCOMPARE(page(QString::fromLatin1(filters), {1, cursor}).error().field, "cursor");
        QCOMPARE(page("sort=title", {1, "7"}).error().field, "cursor");
    }

    void measuresDistanceOverTheGlobe()
    {
        save({{.externalId = "york", .title = "Cook", .latitude = 53.9576, .longitude = -1.0827},
              {.externalId = "nowhere", .title = "Cook"},
              {.externalId = "london", .title = "Cook", .latitude = 51.5074, .longitude = -0.1278},
              {.externalId = "fiji", .title = "Cook", .latitude = -16.8, .longitude = -179.9}});
        // From Leeds, York is 35.3 km and London 272.5 km.
        QCOMPARE(found("near=53.8008,-1.5491&radiusKm=35"), "");
        QCOMPARE(found("near=53.8008,-1.5491&radiusKm=35.5"), "york");
        QCOMPARE(found("near=53.8008, -1.5491&radiusKm=273&q=cook"), "york london");
        QCOMPARE(found("near=Leeds, UK&radiusKm=50"), "york");
        QCOMPARE(page("near=Xyzzyton&radiusKm=50").error().field, "near");
        QCOMPARE(found("near=53.9576,-1.0827&radiusKm=0"), "york");
        QCOMPARE(found("near=-16.8,179.9&radiusKm=25"), "fiji");
        QCOMPARE(found("near=0,0&radiusKm=1e9"), "york london fiji");
        QCOMPARE(sorted("near=50,0&sort=distance"), "london york fiji nowhere");
        QCOMPARE(sorted("near=50,0&sort=-distance"), "fiji york london nowhere");
    }

    void sortsByEachColumnWithTheUnknownLast()
    {
        save({{.externalId = "b",
               .title = u"école"_qs,
               .employer = "Zed",
               .salaryMax = 30,
               .salaryPeriod = SalaryPeriod::Hour,
               .city = "bath",
               .postedAt = m_now - 1h,
               .expiresAt = m_now + 9h}},
             2h);
        save({{.externalId = "c", .title = "Finance"}}, 1h);
        save({{.externalId = "a",
               .title = "Dean",
               .employer = "ash",
               .salaryMax = 50'000,
               .salaryPeriod = SalaryPeriod::Year,
               .location = "Cork",
               .postedAt = m_now,
               .expiresAt = m_now + 8h}},
             3h);
        save({{.externalId = "c", .title = "Finance Clerk"}}, 4h);
        const QList<std::array<QString, 3>> cases{{"title", "a b c", "c b a"},     {"employer", "a b c", "b a c"},
                                                  {"place", "b a c", "a b c"},     {"pay", "a b c", "b a c"},
                                                  {"postedAt", "b a c", "a b c"},  {"expiresAt", "a b c", "b a c"},
                                                  {"updatedAt", "b a c", "c a b"}, {"firstSeenAt", "c b a", "a b c"}};
        for (const auto& [sort, rising, falling] : cases) {
            QCOMPARE(sort + ": " + sorted("sort=" + sort), sort + ": " + rising);
            QCOMPARE(sort + ": " + sorted("sort=-" + sort), sort + ": " + falling);
        }
    }

    void cursorsNeitherRepeatNorSkipWhilePostingsArrive()
    {
        const auto numbered = [&](int number, const QString& id) {
            Posting posting{.externalId = id, .title = u"Tutor 数 "_qs + QString::number(number % 3)};
            if (number % 4 != 0) {
                posting.employer = posting.city = QString::number(number % 5);
                posting.salaryMax = posting.latitude = posting.longitude = number % 5;
                posting.salaryPeriod = SalaryPeriod::Day;
                posting.postedAt = posting.expiresAt = m_now + 1h * (1 + number % 5);
            }
            return posting;
        };
        QList<Posting> postings;
        for (int number = 0; number < 12; ++number)
            postings << numbered(number, "old" + QString::number(number));
        save(postings);
        int added = 0;
        const auto addOne = [&] {
            ++added;
            save({numbered(added, QString::number(added))});
        };
        for (const QString& sort : postingSortNames() + QStringList{QString()}) {
            const QString filters = "q=tutor&near=0,0&radiusKm=30000&sort=" + sort;
            for (const QString& each :
                 {filters, sort.endsWith(u"distance") ? "near=0,0&sort=" + sort : "sort=" + sort}) {
                const QStringList whole = sorted(each).split(u' ').filter("old");
                QVERIFY(whole.size() >= 9);
                int pages = 0;
                QCOMPARE(pagedThrough(each, 5, [&] { ++pages == 1 ? addOne() : void(); }).filter("old"), whole);
            }
        }
    }

    void findsRareAndCommonWordsAmongMany()
    {
        QList<Posting> postings;
        for (int number = 0; number < 3300; ++number)
            postings << Posting{.externalId = QString::number(number),
                                .title = number % 1600 == 0 ? u"Rare Tutor"_qs : u"Tutor"_qs,
                                .description = "Room" + QString::number(number)};
        save(postings);
        QCOMPARE(pagedThrough("q=rare", 2), (QStringList{"3200", "1600", "0"}));
        QCOMPARE(page("q=room")->total, 3300);
        QCOMPARE(page("q=room32")->total, 111);
        QCOMPARE(page("q=room329")->total, 11);
        const QStringList all = pagedThrough("q=tutor", 1000);
        QCOMPARE(all.size(), 3300);
        const QStringList walked = inDatabase(*m_database, [](Session& session) {
            QStringList ids;
            PostingWalk walk(parsePostingQuery("q=tutor").value(), 450);
            for (QList<Posting> next = walk.next(session); !next.isEmpty(); next = walk.next(session))
                ids << idsIn(next);
            return ids;
        });
        QCOMPARE(walked, all.mid(0, 450));
    }

    void tellsWhichOfSomePostingsMatch()
    {
        save({{.externalId = "1", .title = "Tutor"},
              {.externalId = "2", .title = "Tutor"},
              {.externalId = "3", .title = "Cook", .salaryMax = 9},
              {.externalId = "4", .title = "Tutor", .salaryMax = 9}});
        const auto matching = [&](const QString& filters) {
            return inDatabase(*m_database, [&](Session& session) {
                return matchingPostings(session, parsePostingQuery(filters).value(), {4, 3, 1});
            });
        };
        QCOMPARE(matching("q=tutor"), (QList<qint64>{1, 4}));
        QCOMPARE(matching("?minSalary=5"), (QList<qint64>{3, 4}));
        QCOMPARE(matching(""), (QList<qint64>{1, 3, 4}));
    }

    void leavesOutDuplicatesOnRequest()
    {
        for (const char* source : {"a", "b"}) {
            const QString id = QString::fromLatin1(source);
            save({{.externalId = id,
                   .sourceId = id,
                   .title = "Teacher of Maths",
                   .school = "Larch Hill School",
                   .city = "Leeds",
                   .country = "GB",
                   .postedAt = m_now}});
        }
        QCOMPARE(found("duplicates=true"), "a b");
        QCOMPARE(found("duplicates=false"), "a");
    }

    void followsChangesRemovalsAndCopies()
    {
        save({{.externalId = "1", .title = "Cook"}, {.externalId = "2", .title = "Gardener", .expiresAt = m_now}});
        save({{.externalId = "1", .title = "Chef"}});
        QCOMPARE(search("cook"), "");
        QCOMPARE(search("chef"), "1");
        save({{.externalId = "1", .title = "Chef", .salaryMax = 9}});
        QCOMPARE(search("chef"), "1");
        const int indexed = inDatabase(*m_database, [&](Session& session) {
            PostingStore(session).removeClosedBefore(m_now + 1h, false, 10);
            return session.first<int>("SELECT (SELECT COUNT(*) FROM posting_words) + COUNT(*) FROM posting_keys")
                .value_or(0);
        });
        QCOMPARE(indexed, 2);
        if (m_url.isMemory())
            return;
        for (const DatabaseKind kind : {DatabaseKind::File, DatabaseKind::File, DatabaseKind::Postgres}) {
            const DatabaseUrl copy = DatabaseUrl::parse(freshDatabaseUrl(kind)).value();
            VERIFY_OK(copyDatabase(std::exchange(m_url, copy), copy, {}));
            m_database = std::make_unique<Database>(copy);
            QCOMPARE(found("q=chef&sort=title"), "1");
        }
    }
};

JOBWHEEL_TEST(SearchTest)

} // namespace jobwheel::test

#include "SearchTest.moc"

#include "diagnose/ProbeReading.h"
#include "support/Suite.h"

namespace jobwheel::test {
namespace {

/// One letter a probe: ok, refused, challenged, limited, empty, x for an error, skipped.
constexpr QLatin1String findingLetters("orclexs");

Ruling rulingFor(const QString& letters)
{
    constexpr std::array<Finding, 7> findings{{{ProbeOutcome::Ok},
                                               {ProbeOutcome::Blocked, BlockKind::Refusal},
                                               {ProbeOutcome::Blocked, BlockKind::Challenge},
                                               {ProbeOutcome::Blocked, BlockKind::RateLimit},
                                               {ProbeOutcome::Empty},
                                               {ProbeOutcome::Error},
                                               {ProbeOutcome::Skipped}}};
    const auto at = [&](int probe) { return findings.at(findingLetters.indexOf(letters[probe])); };
    return ruleOn({at(0), at(1), at(2), at(3), at(4)});
}

QString outcomesOf(const std::array<HttpReply, 5>& replies)
{
    ProbeReadings readings;
    for (std::size_t index = 0; index < replies.size(); ++index)
        readings.at(index) = readProbe(static_cast<ProbeName>(index), replies.at(index), 0ms);
    QStringList names;
    for (const Probe& probe : diagnosisOf(readings).probes)
        names << nameOf(probe.outcome);
    return names.join(u' ');
}

} // namespace

class VerdictTableTest : public QObject
{
    Q_OBJECT
private slots:
    // The documented table, as patterns over http, headless UA, browser, stealth and control. The first match wins.
    void rulesOnEveryCombination()
    {
        QList<std::pair<QRegularExpression, QString>> table;
        for (const auto& [pattern, verdict] :
             std::initializer_list<std::pair<const char*, const char*>>{{"oo(oo|ss)B", "user_agent_block"},
                                                                        {"oo(oo|ss).", "not_blocked"},
                                                                        {"ll(ll|ss).", "rate_limited"},
                                                                        {"[rl]{4}o", "inconclusive"},
                                                                        {"[rl]{4}.", "ip_block"},
                                                                        {"BBBB.", "fingerprinting"},
                                                                        {"oB(Bo|ss).", "user_agent_block"},
                                                                        {"..Bo.", "automation_detection"},
                                                                        {"(o.|.o)BB.", "fingerprinting"},
                                                                        {"BBoo.", "browser_required"},
                                                                        {"xx(xx|ss)[^o]", "unreachable"},
                                                                        {".....", "inconclusive"}})
            table.emplace_back(QRegularExpression(QString::fromLatin1(pattern).replace(u'B', "[rcle]").prepend(u'^')),
                               QLatin1String(verdict));

        for (int combination = 0; combination < 7 * 7 * 7 * 7 * 7; ++combination) {
            QString letters;
            for (int rest = combination; letters.size() < 5; rest /= 7)
                letters += findingLetters[rest % 7];
            const auto row = std::find_if(table.begin(), table.end(),
                                          [&](const auto& each) { return letters.contains(each.first); });
            const Ruling ruling = rulingFor(letters);
            QCOMPARE(letters + u' ' + nameOf(ruling.verdict), letters + u' ' + row->second);
            QVERIFY(!ruling.explanation.isEmpty() && !ruling.recommendation.isEmpty());
        }
    }

    void recommendsWhatWouldWork()
    {
        QVERIFY(rulingFor("eeooe").recommendation.contains(u"fetch: browser"));
        QVERIFY(rulingFor("ccooo").recommendation.contains(u"Plain HTTP is enough"));
        QVERIFY(rulingFor("lllll").recommendation.contains(u"Slow down"));
        QVERIFY(rulingFor("oooor").recommendation.contains(u"Ask the site"));
        QVERIFY(rulingFor("eesse").recommendation.contains(u"Install Chromium"));
    }

    void callsAShellOnlyWhatABrowserFills()
    {
        const QByteArray text = QByteArray("<p>Teach history at a growing school.</p>").repeated(20);
        const HttpReply shell{.body =
                                  "<noscript>" + text + "</noscript><div id=app></div><script src=app.js></script>"};
        const HttpReply full{.body = text};
        const HttpReply withNotice{.body = text + "<p>This site uses cookies to remember your choices.</p>"};
        QCOMPARE(outcomesOf({shell, shell, full, full, shell}), "empty empty ok ok empty");
        QCOMPARE(outcomesOf({shell, shell, shell, full, shell}), "empty empty empty ok empty");
        QCOMPARE(outcomesOf({shell, shell, shell, shell, shell}), "ok ok ok ok ok");
        QCOMPARE(outcomesOf({full, full, withNotice, withNotice, full}), "ok ok ok ok ok");
    }

    void readsAnOddStatusBesideTheOthers()
    {
        const HttpReply served{.body = "{}"};
        const HttpReply odd{.status = 406};
        QCOMPARE(outcomesOf({served, served, served, served, odd}), "ok ok ok ok blocked");
        QCOMPARE(outcomesOf({odd, odd, odd, odd, odd}), "error error error error error");
    }
};

JOBWHEEL_TEST(VerdictTableTest)

} // namespace jobwheel::test

#include "VerdictTableTest.moc"

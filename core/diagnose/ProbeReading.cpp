#include "diagnose/ProbeReading.h"

#include "fetch/PageText.h"

namespace jobwheel {
namespace {

/// With no browser to compare with, only a page this bare is taken for a shell.
constexpr qsizetype bareTextBytes = 50;

bool showsFarMore(const ProbeReading& full, const ProbeReading& shell)
{
    if (full.probe.outcome != ProbeOutcome::Ok || !full.textBytes || !shell.textBytes || shell.hasJobData)
        return false;
    const qsizetype had = *shell.textBytes;
    // Menus and a cookie notice that scripts add to a real page do not double it.
    const qsizetype needed = had < scantTextBytes ? std::max<qsizetype>(had / 2, 10) : had;
    return full.hasJobData || *full.textBytes - had >= needed;
}

bool isShell(const ProbeReading& reading, const ProbeReading& browser, const ProbeReading& stealth)
{
    if (browser.probe.outcome == ProbeOutcome::Skipped)
        return reading.hasScripts && !reading.hasJobData && reading.textBytes && *reading.textBytes < bareTextBytes;
    // Two renderings of a live page differ by chance, so one of them is a shell only if it is nearly blank.
    const bool rendered = reading.probe.name == ProbeName::Browser || reading.probe.name == ProbeName::BrowserStealth;
    if (rendered && reading.textBytes >= scantTextBytes)
        return false;
    return showsFarMore(browser, reading) || showsFarMore(stealth, reading);
}

/// Some filters refuse with a status such as 406, which means a refusal only when another client is served.
bool isOddRefusal(const ProbeReading& reading)
{
    const int status = reading.probe.httpStatus.value_or(0);
    return reading.probe.outcome == ProbeOutcome::Error && status >= 400 && status < 500 && status != 404 &&
           status != 408 && status != 410;
}

QString vendorShown(const ProbeReadings& readings)
{
    QString present;
    for (const ProbeReading& reading : readings) {
        if (reading.block && !reading.block->vendor.isEmpty())
            return reading.block->vendor;
        if (present.isEmpty())
            present = reading.vendor;
    }
    return present;
}

} // namespace

ProbeReading readProbe(ProbeName name, const Result<HttpReply>& outcome, Duration took)
{
    ProbeReading reading{.probe = {.name = name, .outcome = ProbeOutcome::Error, .durationMs = took.count()}};
    Probe& probe = reading.probe;
    if (!outcome) {
        probe.evidence = outcome.error().message;
        return reading;
    }
    probe.httpStatus = outcome->status;
    reading.vendor = protectionVendor(*outcome);
    reading.block = findBlockSign(*outcome);
    if (reading.block) {
        probe.outcome = ProbeOutcome::Blocked;
        probe.evidence = describe(*reading.block);
    } else if (!outcome->isSuccess()) {
        probe.evidence = QString("status %1 with no sign of a block").arg(outcome->status);
    } else if (!isPage(*outcome)) {
        probe.outcome = ProbeOutcome::Ok;
        probe.evidence = QString("%1 bytes of data").arg(outcome->body.size());
    } else {
        probe.outcome = ProbeOutcome::Ok;
        reading.textBytes = visibleText(outcome->body).size();
        reading.hasJobData = hasJobPostingData(*outcome);
        reading.hasScripts = canChangeItself(*outcome);
        probe.evidence = QString("a page with %1 bytes of text").arg(*reading.textBytes);
        if (reading.hasJobData)
            probe.evidence += " and JobPosting data";
    }
    return reading;
}

Diagnosis diagnosisOf(ProbeReadings readings)
{
    const ProbeReading browser = readings[static_cast<std::size_t>(ProbeName::Browser)];
    const ProbeReading stealth = readings[static_cast<std::size_t>(ProbeName::BrowserStealth)];
    const bool anyServed = std::any_of(readings.begin(), readings.end(),
                                       [](const ProbeReading& each) { return each.probe.outcome == ProbeOutcome::Ok; });
    QList<Probe> probes;
    QList<Finding> findings;
    for (ProbeReading& reading : readings) {
        Probe& probe = reading.probe;
        if (isShell(reading, browser, stealth)) {
            probe.outcome = ProbeOutcome::Empty;
            probe.evidence = QString("a shell with %1 bytes of text").arg(*reading.textBytes);
        } else if (anyServed && isOddRefusal(reading)) {
            probe.outcome = ProbeOutcome::Blocked;
            probe.evidence = QString("status %1, while another probe was served").arg(*probe.httpStatus);
        }
        probes << probe;
        findings.append({probe.outcome, reading.block ? reading.block->kind : BlockKind::Refusal});
    }
    const Ruling ruled = ruleOn({findings[0], findings[1], findings[2], findings[3], findings[4]});
    return {.verdict = ruled.verdict,
            .explanation = ruled.explanation,
            .recommendation = ruled.recommendation,
            .vendor = vendorShown(readings),
            .probes = probes};
}

} // namespace jobwheel

#include "pages/diagnose/VerdictWords.h"

namespace jobwheel::gui {
namespace {

bool hadOutcome(const Diagnosis& diagnosis, ProbeName name, ProbeOutcome outcome)
{
    return std::any_of(diagnosis.probes.begin(), diagnosis.probes.end(),
                       [&](const Probe& probe) { return probe.name == name && probe.outcome == outcome; });
}

} // namespace

Mark VerdictWords::mark(Verdict verdict)
{
    switch (verdict) {
    case Verdict::NotBlocked: return {Tone::Good, tr("Not blocked")};
    case Verdict::IpBlock: return {Tone::Bad, tr("IP address blocked")};
    case Verdict::RateLimited: return {Tone::Warning, tr("Rate limited")};
    case Verdict::UserAgentBlock: return {Tone::Bad, tr("User-Agent blocked")};
    case Verdict::AutomationDetection: return {Tone::Bad, tr("Automation detected")};
    case Verdict::Fingerprinting: return {Tone::Bad, tr("Browser fingerprinting")};
    case Verdict::BrowserRequired: return {Tone::Warning, tr("Browser required")};
    case Verdict::Unreachable: return {Tone::Bad, tr("Unreachable")};
    case Verdict::Inconclusive: return {Tone::Idle, tr("Inconclusive")};
    }
    return {};
}

QString VerdictWords::meaning(Verdict verdict)
{
    switch (verdict) {
    case Verdict::NotBlocked: return tr("The site serves the page to ordinary clients.");
    case Verdict::IpBlock:
        return tr("Every probe was refused alike, so the site objects to where the requests come from.");
    case Verdict::RateLimited: return tr("The site says that it has had too many requests.");
    case Verdict::UserAgentBlock: return tr("The site refuses requests by the name that the client gives.");
    case Verdict::AutomationDetection: return tr("The site refuses a browser that shows it is run by a program.");
    case Verdict::Fingerprinting:
        return tr("The site inspects or challenges its visitors, and the browser probes did not get through.");
    case Verdict::BrowserRequired: return tr("Plain requests do not get the page, but a browser does.");
    case Verdict::Unreachable: return tr("No probe got a usable answer. That is a fault, not a block.");
    case Verdict::Inconclusive: return tr("The probes do not fit a known pattern.");
    }
    return {};
}

bool VerdictWords::advisesBrowser(const Diagnosis& diagnosis)
{
    return diagnosis.verdict == Verdict::BrowserRequired &&
           !hadOutcome(diagnosis, ProbeName::Control, ProbeOutcome::Ok);
}

QString VerdictWords::advice(const Diagnosis& diagnosis)
{
    const bool alarming = diagnosis.verdict != Verdict::NotBlocked && diagnosis.verdict != Verdict::RateLimited;
    if (alarming && hadOutcome(diagnosis, ProbeName::Control, ProbeOutcome::Ok))
        return tr("Plain HTTP is enough: the request in Jobwheel's own name got the page.");
    if (diagnosis.verdict == Verdict::Inconclusive && hadOutcome(diagnosis, ProbeName::Browser, ProbeOutcome::Skipped))
        return tr("Install Chromium where the service runs, and try again.");
    switch (diagnosis.verdict) {
    case Verdict::NotBlocked:
        return tr("Nothing needs to change. If scrapes still fail, read the source's last message.");
    case Verdict::IpBlock: return tr("Ask the site to allow this server's address, or use its official feed or API.");
    case Verdict::RateLimited: return tr("Wait, then scrape this site less often.");
    case Verdict::UserAgentBlock:
        return tr("Ask the site to allow Jobwheel's User-Agent, or use its official feed or API.");
    case Verdict::AutomationDetection:
    case Verdict::Fingerprinting:
        return tr("The site does not want automated visitors. Ask for access, or use its official feed or API.");
    case Verdict::BrowserRequired: return tr("Fetch this source with a browser.");
    case Verdict::Unreachable: return tr("Check the address, and that the site is up.");
    case Verdict::Inconclusive: return tr("Read the evidence below, and try again later.");
    }
    return {};
}

Mark VerdictWords::mark(ProbeOutcome outcome)
{
    switch (outcome) {
    case ProbeOutcome::Ok: return {Tone::Good, tr("Got the page")};
    case ProbeOutcome::Blocked: return {Tone::Bad, tr("Blocked")};
    case ProbeOutcome::Empty: return {Tone::Warning, tr("Empty shell")};
    case ProbeOutcome::Error: return {Tone::Bad, tr("Error")};
    case ProbeOutcome::Skipped: return {Tone::Idle, tr("Skipped")};
    }
    return {};
}

QString VerdictWords::title(ProbeName probe)
{
    switch (probe) {
    case ProbeName::Http: return tr("HTTP as Chrome");
    case ProbeName::HttpHeadlessUa: return tr("HTTP as headless Chrome");
    case ProbeName::Browser: return tr("Headless browser");
    case ProbeName::BrowserStealth: return tr("Browser as Chrome");
    case ProbeName::Control: return tr("Control: HTTP as Jobwheel");
    }
    return {};
}

} // namespace jobwheel::gui

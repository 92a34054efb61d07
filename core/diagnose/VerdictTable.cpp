#include "diagnose/VerdictTable.h"

namespace jobwheel {
namespace {

constexpr const char* useHttp = "Plain HTTP is enough: add the source as it is.";
constexpr const char* askSite = "Ask the site for a feed, an API or permission to crawl.";
constexpr const char* slowDown = "Slow down: wait, then raise JOBWHEEL_HOST_DELAY or scrape the source less often.";

bool gotPage(const Finding& finding)
{
    return finding.outcome == ProbeOutcome::Ok;
}

bool wasStopped(const Finding& finding)
{
    return finding.outcome == ProbeOutcome::Blocked || finding.outcome == ProbeOutcome::Empty;
}

bool gotError(const Finding& finding)
{
    return finding.outcome == ProbeOutcome::Error;
}

bool wasRateLimited(const Finding& finding)
{
    return finding.outcome == ProbeOutcome::Blocked && finding.block == BlockKind::RateLimit;
}

/// The site let the address in far enough to test the client.
bool wasTested(const Finding& finding)
{
    return finding.outcome == ProbeOutcome::Empty || (wasStopped(finding) && finding.block == BlockKind::Challenge);
}

Ruling ruling(Verdict verdict, const char* explanation, const char* recommendation)
{
    return {verdict, QString::fromLatin1(explanation), QString::fromLatin1(recommendation)};
}

Ruling rateLimitRuling()
{
    return ruling(Verdict::RateLimited, "The site says that too many requests come from this address.", slowDown);
}

Ruling headlessAgentRuling()
{
    return ruling(Verdict::UserAgentBlock,
                  "The site turns away clients whose User-Agent says HeadlessChrome, and serves the others.", askSite);
}

Ruling unreachableRuling()
{
    return ruling(Verdict::Unreachable, "No probe got the page, and none was shown a block.",
                  "Check the address and the network, or try again later. The probes name the error.");
}

Ruling allServed(const Finding& control)
{
    if (wasStopped(control)) {
        return ruling(Verdict::UserAgentBlock, "The site serves browsers but turns away Jobwheel's own User-Agent.",
                      askSite);
    }
    if (gotError(control)) {
        return ruling(Verdict::NotBlocked, "The site serves browsers, but the request in Jobwheel's own name failed.",
                      "Run this again. If that request keeps failing, ask the site for a feed or permission.");
    }
    return ruling(Verdict::NotBlocked, "The site served the page to every probe that ran.", useHttp);
}

Ruling allStopped(const std::array<Finding, 4>& probes, const Finding& control)
{
    if (std::all_of(probes.begin(), probes.end(), wasRateLimited))
        return rateLimitRuling();
    if (std::any_of(probes.begin(), probes.end(), wasTested)) {
        return ruling(Verdict::Fingerprinting,
                      "The site tests its visitors, and even a browser that hides its automation does not pass.",
                      askSite);
    }
    if (gotPage(control)) {
        return ruling(Verdict::Inconclusive,
                      "The site refuses all that looks like a browser, yet serves Jobwheel from the same address.",
                      useHttp);
    }
    return ruling(Verdict::IpBlock, "Every kind of client is refused alike, which points to this IP address or region.",
                  "Ask the site to allow this address, or for a feed or an API.");
}

Ruling withoutBrowser(const Findings& found)
{
    if (gotPage(found.http) && gotPage(found.headlessUa))
        return allServed(found.control);
    if (gotPage(found.http) && wasStopped(found.headlessUa))
        return headlessAgentRuling();
    if (wasRateLimited(found.http) && wasRateLimited(found.headlessUa))
        return rateLimitRuling();
    if (gotError(found.http) && gotError(found.headlessUa) && !gotPage(found.control))
        return unreachableRuling();
    return ruling(Verdict::Inconclusive,
                  found.http.outcome == ProbeOutcome::Empty
                      ? "Plain HTTP gets an empty shell. Without Chromium, it is not known whether a browser fills it."
                      : "Plain HTTP does not get the page. Without Chromium, the cause cannot be told.",
                  "Install Chromium (on Debian: apt install chromium) and run this again.");
}

Ruling disagreement(const Findings& found)
{
    return {Verdict::Inconclusive,
            QString("The probes fit no known kind of block: http is %1, http_headless_ua %2, browser %3 and "
                    "browser_stealth %4.")
                .arg(nameOf(found.http.outcome), nameOf(found.headlessUa.outcome), nameOf(found.browser.outcome),
                     nameOf(found.stealth.outcome)),
            "Read the probes' evidence and run this again: the site may be unsteady, or may limit bursts."};
}

Ruling withBrowser(const Findings& found)
{
    const std::array probes{found.http, found.headlessUa, found.browser, found.stealth};
    const auto all = [&](auto holds) { return std::all_of(probes.begin(), probes.end(), holds); };
    if (all(gotPage))
        return allServed(found.control);
    if (all(wasStopped))
        return allStopped(probes, found.control);
    if (all(gotError) && !gotPage(found.control))
        return unreachableRuling();
    if (wasStopped(found.browser) && gotPage(found.stealth)) {
        if (gotPage(found.http) && wasStopped(found.headlessUa))
            return headlessAgentRuling();
        return ruling(Verdict::AutomationDetection,
                      "The site turns away a browser that admits to being automated, and serves one that does not.",
                      askSite);
    }
    if (wasStopped(found.browser) && wasStopped(found.stealth) && (gotPage(found.http) || gotPage(found.headlessUa))) {
        return ruling(Verdict::Fingerprinting,
                      "The site recognises the browser by more than its User-Agent and its automation flag.", askSite);
    }
    if (wasStopped(found.http) && wasStopped(found.headlessUa) && gotPage(found.browser) && gotPage(found.stealth)) {
        return ruling(Verdict::BrowserRequired, "Plain HTTP gets an empty shell or a block; a browser gets the page.",
                      "Set \"fetch: browser\" on the source.");
    }
    return disagreement(found);
}

} // namespace

Ruling ruleOn(const Findings& findings)
{
    const bool skipped =
        findings.browser.outcome == ProbeOutcome::Skipped && findings.stealth.outcome == ProbeOutcome::Skipped;
    Ruling result = skipped ? withoutBrowser(findings) : withBrowser(findings);
    // Whatever the site does to other clients, a source is fetched the way the control was.
    if (gotPage(findings.control) && result.verdict != Verdict::NotBlocked && result.verdict != Verdict::RateLimited)
        result.recommendation = "Plain HTTP is enough: the request in Jobwheel's own name got the page.";
    return result;
}

} // namespace jobwheel

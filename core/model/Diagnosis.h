#pragma once

#include "base/Enum.h"
#include "base/JsonFields.h"
#include "base/Time.h"

#include <optional>

namespace jobwheel {

enum class ProbeName { Http, HttpHeadlessUa, Browser, BrowserStealth, Control };

constexpr auto enumNames(ProbeName /*tag*/)
{
    return std::array{"http", "http_headless_ua", "browser", "browser_stealth", "control"};
}

enum class ProbeOutcome { Ok, Blocked, Empty, Error, Skipped };

constexpr auto enumNames(ProbeOutcome /*tag*/)
{
    return std::array{"ok", "blocked", "empty", "error", "skipped"};
}

enum class Verdict {
    NotBlocked,
    IpBlock,
    RateLimited,
    UserAgentBlock,
    AutomationDetection,
    Fingerprinting,
    BrowserRequired,
    Unreachable,
    Inconclusive
};

constexpr auto enumNames(Verdict /*tag*/)
{
    return std::array{"not_blocked",    "ip_block",         "rate_limited", "user_agent_block", "automation_detection",
                      "fingerprinting", "browser_required", "unreachable",  "inconclusive"};
}

struct Probe {
    ProbeName name = ProbeName::Http;
    ProbeOutcome outcome = ProbeOutcome::Skipped;
    std::optional<int> httpStatus;
    qint64 durationMs = 0;
    QString evidence;
    JOBWHEEL_JSON_FIELDS(name, outcome, httpStatus, durationMs, evidence)
};

struct Diagnosis {
    QString url;
    Instant checkedAt;
    Verdict verdict = Verdict::Inconclusive;
    QString explanation;
    QString recommendation;
    QString vendor;
    QList<Probe> probes;
    JOBWHEEL_JSON_FIELDS(url, checkedAt, verdict, explanation, recommendation, vendor, probes)
};

} // namespace jobwheel

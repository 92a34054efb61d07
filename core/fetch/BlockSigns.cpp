#include "fetch/BlockSigns.h"

#include "fetch/PageText.h"

#include <QRegularExpression>

#include <cstring>

namespace jobwheel {
namespace {

/// Above this size a successful reply is only searched for `signGates`.
constexpr qsizetype smallPageBytes = qsizetype{32} * 1024;
/// A block page says little.
constexpr qsizetype noticeTextBytes = 1500;

struct HeaderSign {
    const char* name;
    const char* valuePart; ///< Lower case; empty for any value.
    const char* vendor;
    BlockKind kind = BlockKind::Challenge;
};

constexpr std::array blockHeaders{
    HeaderSign{"cf-mitigated", "challenge", "Cloudflare"},
    HeaderSign{"x-amzn-waf-action", "challenge", "AWS WAF"},
    HeaderSign{"x-amzn-waf-action", "captcha", "AWS WAF"},
    HeaderSign{"x-dd-b", "1", "DataDome"},
    HeaderSign{"x-dd-b", "2", "DataDome"},
    HeaderSign{"x-px-authorization", "", "PerimeterX"},
};

// Bot managers come before the networks that they often stand behind.
constexpr std::array presenceHeaders{
    HeaderSign{"x-datadome", "", "DataDome"},
    HeaderSign{"set-cookie", "datadome=", "DataDome"},
    HeaderSign{"set-cookie", "_pxhd=", "PerimeterX"},
    HeaderSign{"set-cookie", "_px3=", "PerimeterX"},
    HeaderSign{"set-cookie", "techaro.lol-anubis", "Anubis"},
    HeaderSign{"set-cookie", "aws-waf-token=", "AWS WAF"},
    HeaderSign{"x-iinfo", "", "Imperva"},
    HeaderSign{"x-cdn", "incapsula", "Imperva"},
    HeaderSign{"set-cookie", "incap_ses_", "Imperva"},
    HeaderSign{"set-cookie", "visid_incap_", "Imperva"},
    HeaderSign{"server", "akamaighost", "Akamai"},
    HeaderSign{"akamai-grn", "", "Akamai"},
    HeaderSign{"set-cookie", "_abck=", "Akamai"},
    HeaderSign{"server", "cloudflare", "Cloudflare"},
    HeaderSign{"cf-ray", "", "Cloudflare"},
};

/// Where a marker must stand to count in a successful reply.
enum class Placing {
    Markup,       ///< In the code of any page, but not in its text, where an advert may name it.
    NoticeMarkup, ///< In the code of a page that says little.
    NoticeText,   ///< Anywhere on a page that says little.
    Headline,     ///< At the start of a page that says little; in any case.
};

struct BodySign {
    const char* marker;
    const char* vendor;
    BlockKind kind;
    Placing placing;
};

constexpr std::array bodySigns{
    BodySign{"_cf_chl_opt", "Cloudflare", BlockKind::Challenge, Placing::Markup},
    BodySign{"__cf_chl_f_tk", "Cloudflare", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"/orchestrate/chl_page/", "Cloudflare", BlockKind::Challenge, Placing::Markup},
    BodySign{"/orchestrate/managed/", "Cloudflare", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"/orchestrate/jsch/", "Cloudflare", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"/orchestrate/captcha/", "Cloudflare", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"geo.captcha-delivery.com/captcha", "DataDome", BlockKind::Challenge, Placing::Markup},
    BodySign{"ct.captcha-delivery.com/", "DataDome", BlockKind::Challenge, Placing::Markup},
    BodySign{"captcha-delivery.com", "DataDome", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"id=\"px-captcha", "PerimeterX", BlockKind::Challenge, Placing::Markup},
    BodySign{"px-captcha", "PerimeterX", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"captcha.px-cdn.net", "PerimeterX", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"_pxAction", "PerimeterX", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"perimeterx.com/whywasiblocked", "PerimeterX", BlockKind::Refusal, Placing::NoticeText},
    BodySign{"Incapsula incident ID", "Imperva", BlockKind::Refusal, Placing::NoticeText},
    BodySign{"id=\"anubis_challenge\"", "Anubis", BlockKind::Challenge, Placing::Markup},
    BodySign{"anubis_version", "Anubis", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"/.within.website/x/cmd/anubis/", "Anubis", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"bmak.sensor_data", "Akamai", BlockKind::Challenge, Placing::NoticeMarkup},
    BodySign{"just a moment...", "Cloudflare", BlockKind::Challenge, Placing::Headline},
    BodySign{"attention required!", "Cloudflare", BlockKind::Refusal, Placing::Headline},
    BodySign{"robot or human", "PerimeterX", BlockKind::Challenge, Placing::Headline},
    BodySign{"request unsuccessful", "Imperva", BlockKind::Refusal, Placing::Headline},
    BodySign{"making sure you're not a bot", "Anubis", BlockKind::Challenge, Placing::Headline},
    BodySign{"making sure you&#39;re not a bot", "Anubis", BlockKind::Challenge, Placing::Headline},
    BodySign{"checking your browser", "", BlockKind::Challenge, Placing::Headline},
    BodySign{"verify you are human", "", BlockKind::Challenge, Placing::Headline},
    BodySign{"verify you are a human", "", BlockKind::Challenge, Placing::Headline},
    BodySign{"verify that you are human", "", BlockKind::Challenge, Placing::Headline},
    BodySign{"are you a robot", "", BlockKind::Challenge, Placing::Headline},
    BodySign{"pardon our interruption", "", BlockKind::Challenge, Placing::Headline},
    BodySign{"access denied", "", BlockKind::Refusal, Placing::Headline},
    BodySign{"access to this page has been denied", "", BlockKind::Refusal, Placing::Headline},
    BodySign{"you have been blocked", "", BlockKind::Refusal, Placing::Headline},
    BodySign{"request rejected", "", BlockKind::Refusal, Placing::Headline},
    BodySign{"403 forbidden", "", BlockKind::Refusal, Placing::Headline},
};

/// A large block page holds one of these. Each starts with a rare pair of bytes, which is what makes strstr quick.
constexpr std::array signGates{"_chl_", "_challenge\"", "x-captcha", "-delivery.com", "_Incapsula"};

bool bodyHas(const HttpReply& reply, const char* marker)
{
    return std::strstr(reply.body.constData(), marker) != nullptr;
}

template <std::size_t Count>
const HeaderSign* firstHeaderSign(const HttpReply& reply, const std::array<HeaderSign, Count>& signs)
{
    for (const HeaderSign& sign : signs) {
        const QByteArrayView name(sign.name);
        for (const HttpHeader& header : reply.headers) {
            if (header.name.size() == name.size() && header.name.compare(name, Qt::CaseInsensitive) == 0 &&
                header.value.toLower().contains(sign.valuePart))
                return &sign;
        }
    }
    return nullptr;
}

std::optional<BlockSign> cloudflareErrorSign(const HttpReply& reply, const QString& text)
{
    static const QRegularExpression pattern(R"(\berror(?: code)?:? (10\d\d|1106)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QHash<int, const char*> causes{{1005, "the network is banned"},
                                                {1006, "the IP address is banned"},
                                                {1007, "the IP address is banned"},
                                                {1008, "the IP address is banned"},
                                                {1106, "the IP address is banned"},
                                                {1009, "the country is banned"},
                                                {1010, "the browser's signature is banned"},
                                                {1015, "a rate limit"},
                                                {1020, "a firewall rule"}};
    const int code = pattern.match(text).captured(1).toInt();
    const bool fromCloudflare =
        bodyHas(reply, "cf-error-code") || text.contains(u"Cloudflare") || protectionVendor(reply) == u"Cloudflare";
    if (!causes.contains(code) || !fromCloudflare)
        return {};
    return BlockSign{"Cloudflare", code == 1015 ? BlockKind::RateLimit : BlockKind::Refusal,
                     QString("error %1: %2").arg(code).arg(QLatin1String(causes[code]))};
}

/// The signs that take more than one marker to read, on a page that says little or has an error status.
std::optional<BlockSign> compoundSign(const HttpReply& reply, const QByteArray& visible)
{
    static const QRegularExpression akamaiReference(R"(Reference(?: |&#32;)(?:#|&#35;)\d+(?:\.|&#46;)[0-9a-f]+)");
    static const QRegularExpression impervaFrame(R"(<iframe[^<>]{0,300}_Incapsula_Resource)");
    static const QRegularExpression impervaScript(R"(_Incapsula_Resource\?SWJIYLWA=[0-9a-f]+,[0-9a-f]+)");
    static const QRegularExpression dataDomeBan(R"(\bt=bv\b|['"]t['"]: ?['"]bv['"])");
    const QString text = QString::fromUtf8(visible.left(smallPageBytes));
    const auto inMarkup = [&](const char* gate, const QRegularExpression& pattern) {
        return bodyHas(reply, gate) && pattern.match(QString::fromLatin1(reply.body)).hasMatch();
    };
    if (auto sign = cloudflareErrorSign(reply, text))
        return sign;
    if (text.contains(u"Access Denied") && akamaiReference.match(text).hasMatch())
        return BlockSign{"Akamai", BlockKind::Refusal, "\"Access Denied\" with a reference number"};
    if (inMarkup("captcha-delivery.com", dataDomeBan))
        return BlockSign{"DataDome", BlockKind::Refusal, "t=bv: the IP address is banned"};
    if (inMarkup("_Incapsula_Resource", impervaFrame) ||
        (text.size() < 100 && inMarkup("_Incapsula_Resource", impervaScript)))
        return BlockSign{"Imperva", BlockKind::Challenge, "a bare page that loads _Incapsula_Resource"};
    if (text.startsWith(u"Oh noes!") && bodyHas(reply, "anubis"))
        return BlockSign{"Anubis", BlockKind::Refusal, "\"Oh noes!\" in the page"};
    return {};
}

std::optional<BlockSign> pageSign(const HttpReply& reply)
{
    const bool refusing = reply.status >= 400 && !reply.isGone();
    const auto inBody = [&](const char* marker) { return bodyHas(reply, marker); };
    if (!refusing) {
        if (reply.body.size() > smallPageBytes && std::none_of(signGates.begin(), signGates.end(), inBody))
            return {};
        if (inBody("JobPosting") && hasJobPostingData(reply))
            return {};
    }
    const QByteArray text = visibleText(reply.body);
    const bool notice = refusing || text.size() <= noticeTextBytes;
    if (auto sign = notice ? compoundSign(reply, text) : std::nullopt)
        return sign;

    const QByteArray opening = notice ? text.left(noticeTextBytes).toLower() : QByteArray();
    const auto counts = [&](const BodySign& sign) {
        if (sign.placing == Placing::Headline)
            return refusing ? opening.contains(sign.marker) : opening.startsWith(sign.marker);
        return (notice || sign.placing == Placing::Markup) && inBody(sign.marker) &&
               (refusing || sign.placing == Placing::NoticeText || !text.contains(sign.marker));
    };
    for (const BodySign& sign : bodySigns) {
        if (!counts(sign))
            continue;
        // A login wall or a server's own fault may use a refusal's words.
        if (*sign.vendor == '\0' && sign.kind == BlockKind::Refusal && (reply.status == 401 || reply.status == 500))
            continue;
        const QString marker = QString::fromLatin1(sign.marker);
        return BlockSign{QLatin1String(sign.vendor), sign.kind,
                         (sign.placing == Placing::Headline ? u'"' + marker + u'"' : marker) + " in the page"};
    }
    return {};
}

std::optional<BlockSign> statusSign(const HttpReply& reply)
{
    // 999 is no standard status; the sites that send it mean a refusal.
    if (reply.status != 403 && reply.status != 429 && reply.status != 451 && reply.status != 999)
        return {};
    if (bodyHas(reply, "captcha-delivery.com"))
        return BlockSign{"DataDome", BlockKind::Challenge, "captcha-delivery.com in the reply"};
    // Workday's answer for a job that has closed.
    if (reply.status == 403 && reply.body.startsWith('{') && bodyHas(reply, "\"errorCode\"") &&
        bodyHas(reply, "\"S22\""))
        return {};
    return BlockSign{{}, BlockKind::Refusal, QString("status %1").arg(reply.status)};
}

} // namespace

std::optional<BlockSign> findBlockSign(const HttpReply& reply)
{
    std::optional<BlockSign> sign = isPage(reply) ? pageSign(reply) : std::nullopt;
    const HeaderSign* header = firstHeaderSign(reply, blockHeaders);
    // A header decides, unless the same vendor's page is more exact: a ban, say, and not a challenge.
    if (header != nullptr && !(sign && sign->vendor == QLatin1String(header->vendor) && sign->kind != header->kind)) {
        sign = BlockSign{
            QLatin1String(header->vendor), header->kind,
            QString("header %1 %2").arg(QLatin1String(header->name), QLatin1String(header->valuePart)).trimmed()};
    }
    if (!sign)
        sign = statusSign(reply);
    if (!sign)
        return {};
    if (reply.status == 429 && sign->kind == BlockKind::Refusal)
        sign->kind = BlockKind::RateLimit;
    if (sign->vendor.isEmpty())
        sign->vendor = protectionVendor(reply);
    return sign;
}

QString protectionVendor(const HttpReply& reply)
{
    const HeaderSign* sign = firstHeaderSign(reply, presenceHeaders);
    return sign != nullptr ? QString::fromLatin1(sign->vendor) : QString();
}

QString describe(const BlockSign& sign)
{
    constexpr std::array kinds{"a challenge", "a refusal", "a rate limit"};
    return QString("%1%2 (%3)")
        .arg(QLatin1String(kinds.at(static_cast<std::size_t>(sign.kind))),
             sign.vendor.isEmpty() ? QString() : " from " + sign.vendor, sign.evidence);
}

} // namespace jobwheel

#include "api/Query.h"

#include "platforms/Registry.h"

#include <cmath>

namespace jobwheel {
namespace {

constexpr int largestPage = 1000;

QString formDecoded(QByteArray encoded)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(encoded.replace('+', ' ')));
}

} // namespace

Query::Query(const QByteArray& encoded)
{
    for (const QByteArray& pair : encoded.split('&')) {
        if (pair.isEmpty())
            continue;
        const qsizetype equals = pair.indexOf('=');
        const QString name = formDecoded(equals < 0 ? pair : pair.first(equals));
        // A bare `?dryRun` must not pass for "not given".
        const QString value = equals < 0 ? QStringLiteral("true") : formDecoded(pair.sliced(equals + 1));
        if (m_unread.contains(name))
            refuse(name, "is given more than once");
        else if (value.contains(QChar::Null))
            refuse(name, "must not hold a NUL character");
        m_unread.insert(name, value.trimmed());
    }
}

QString Query::text(const QString& name)
{
    m_known << name;
    return m_unread.take(name);
}

bool Query::flag(const QString& name)
{
    static const QStringList words{"true", "false", "1", "0", "yes", "no", "on", "off"};
    return words.indexOf(oneOf(name, words)) % 2 == 0;
}

std::optional<int> Query::wholeNumber(const QString& name, int least, int most)
{
    const QString given = text(name);
    bool valid = false;
    const int number = given.toInt(&valid);
    if (valid && number >= least && number <= most)
        return number;
    if (!given.isEmpty())
        refuse(name, QStringLiteral("must be a whole number from %1 to %2").arg(least).arg(most));
    return std::nullopt;
}

std::optional<double> Query::amount(const QString& name)
{
    const QString given = text(name);
    bool valid = false;
    const double number = given.toDouble(&valid);
    if (valid && std::isfinite(number) && number >= 0)
        return number;
    if (!given.isEmpty())
        refuse(name, "must be a number, zero or more, such as 45000 or 25.5");
    return std::nullopt;
}

QString Query::letters(const QString& name, qsizetype count)
{
    const QString code = text(name).toUpper();
    const auto isLetter = [](QChar character) { return character >= u'A' && character <= u'Z'; };
    if (!code.isEmpty() && (code.size() != count || !std::all_of(code.begin(), code.end(), isLetter)))
        refuse(name, QStringLiteral("must be an ISO code of %1 letters").arg(count));
    return code;
}

QString Query::oneOf(const QString& name, const QStringList& allowed)
{
    const QString given = text(name).toLower();
    if (!given.isEmpty() && !allowed.contains(given))
        refuse(name, "must be one of " + allowed.join(u", "));
    return given;
}

QString Query::platform()
{
    const QString given = text("platform");
    const std::optional<QString> known = resolvePlatform(given);
    if (!given.isEmpty() && !known && !m_refusal)
        m_refusal = unknownPlatformReply(400, given, "platform");
    return known.value_or(QString());
}

PageRequest Query::page()
{
    PageRequest page;
    // Asking for too much is no mistake: the reply's cursor leads to the rest.
    const auto limit = wholeNumber("limit", 1, std::numeric_limits<int>::max());
    page.limit = std::min(limit.value_or(page.limit), largestPage);
    page.cursor = text("cursor");
    return page;
}

Checked<PageRequest> Query::pageAlone(const QByteArray& encoded)
{
    Query query(encoded);
    const PageRequest page = query.page();
    if (const auto refusal = query.refusal())
        return tl::unexpected(*refusal);
    return page;
}

std::optional<ApiReply> Query::refusal() const
{
    if (m_refusal || m_unread.isEmpty())
        return m_refusal;
    const QString problem = "is not a parameter of this route, which takes " +
                            (m_known.isEmpty() ? QStringLiteral("none") : m_known.join(u", "));
    return errorReply(invalidField(m_unread.firstKey(), problem).value());
}

void Query::refuse(const QString& name, const QString& problem)
{
    if (!m_refusal)
        m_refusal = errorReply(invalidField(name, problem).value());
}

} // namespace jobwheel

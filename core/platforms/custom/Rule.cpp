#include "platforms/custom/Rule.h"

#include "base/JsonReader.h"

namespace jobwheel {
namespace {

struct RuleText {
    QString select;
    QString attribute;
    QString pattern;
    QString value; ///< `{}` stands for what was found.
    JOBWHEEL_JSON_FIELDS(select, attribute, pattern, value)
};

Result<RuleText> readRuleText(const QJsonValue& given, const QString& name)
{
    if (given.isString())
        return RuleText{.select = given.toString()};
    if (!given.isObject())
        return invalidField(name, "must be a selector, or an object with select, attribute, pattern or value");
    return fromJson<RuleText>(given, UnknownKeys::Refuse).map_error([&](const Error& error) {
        return Error{error.kind, QString("In \"%1\", %2").arg(name, error.message), name + u'.' + error.field};
    });
}

} // namespace

Result<Rule> Rule::parse(const QJsonValue& given, const QString& name, SiteFormat format, Yields yields)
{
    static const QRegularExpression cssAttribute(R"(^(?![/(]|\./|xpath:)(.*\S)\s+@([\w:-]+)$)");
    auto text = readRuleText(given, name);
    if (!text)
        return fail(text.error());
    if (text->select.isEmpty() && text->value.isEmpty())
        return invalidField(name, "needs a selector or a value");
    Rule rule;
    rule.m_yields = yields;
    rule.m_template = text->value;
    rule.m_pattern.setPattern(text->pattern);
    if (!rule.m_pattern.isValid())
        return invalidField(name + ".pattern", "is not a regular expression: " + rule.m_pattern.errorString());
    if (text->select.isEmpty())
        return rule;

    if (const auto match = cssAttribute.match(text->select); match.hasMatch() && format != SiteFormat::Json)
        *text = {match.captured(1), match.captured(2)};
    // A list is taken apart anyway, and this way an empty one is still found.
    if (text->select.endsWith(u"[*]"))
        text->select.chop(3);
    rule.m_attribute = text->attribute.toUtf8();
    const Result<void> parsed =
        format == SiteFormat::Json
            ? JsonPath::parse(text->select).map([&](const JsonPath& path) { rule.m_path = path; })
            : Selector::parse(text->select).map([&](const Selector& selector) { rule.m_selector = selector; });
    if (!parsed)
        return invalidField(name, parsed.error().message);
    return rule;
}

Result<std::optional<std::vector<SiteNode>>> Rule::nodes(SiteNode context) const
{
    std::vector<SiteNode> found;
    if (m_selector) {
        const auto elements = m_selector->select(context.element);
        if (!elements)
            return fail(elements.error());
        for (const Element& element : *elements)
            found.push_back({.element = element});
    }
    bool isList = false;
    for (const JsonNode& node : m_path ? m_path->select(context.json) : std::vector<JsonNode>()) {
        isList = isList || node.isArray();
        for (const JsonNode& item : node.items())
            found.push_back({.json = item});
    }
    return found.empty() && !isList ? std::nullopt : std::optional(found);
}

QStringList Rule::selected(SiteNode context) const
{
    if (m_selector) {
        // A link is its `href` if it has one; an XPath to an attribute, or an XML element, is the address itself.
        const bool mayBeAnchor = m_yields == Yields::Link && m_attribute.isEmpty();
        if (const auto first = mayBeAnchor ? m_selector->select(context.element).value_or(std::vector<Element>())
                                           : std::vector<Element>();
            !first.empty() && (first.front().hasAttribute("href") || first.front().name() == "a"))
            return {first.front().attribute("href")};
        return m_selector->values(context.element,
                                  m_yields == Yields::Markup ? Selector::Content::Markup : Selector::Content::Text,
                                  m_attribute);
    }
    QStringList texts;
    for (const JsonNode& node : m_path->select(context.json)) {
        for (const JsonNode& item : node.items())
            texts << (item.isTrue() ? QString("true") : item.text());
    }
    return texts;
}

QStringList Rule::values(SiteNode context) const
{
    if (!m_selector && !m_path)
        return {m_template};
    QStringList found;
    for (QString text : selected(context)) {
        if (!m_pattern.pattern().isEmpty())
            text = m_pattern.match(text).captured(m_pattern.captureCount() > 0 ? 1 : 0);
        if (text = text.trimmed(); !text.isEmpty())
            found << (m_template.isEmpty() ? text : QString(m_template).replace("{}", text));
    }
    return found;
}

} // namespace jobwheel

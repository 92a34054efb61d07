#pragma once

#include "base/Enum.h"
#include "markup/JsonPath.h"
#include "markup/Selector.h"

#include <QJsonValue>
#include <QRegularExpression>

namespace jobwheel {

enum class SiteFormat { Html, Xml, Json };

constexpr auto enumNames(SiteFormat /*tag*/)
{
    return std::array{"html", "xml", "json"};
}

/// A place in a reply: an element or a JSON value, by the site's format.
struct SiteNode {
    Element element;
    JsonNode json;
};

/// How to find one thing in a custom site's reply: select, then narrow by a pattern, then fill a template.
class Rule
{
public:
    enum class Yields { Text, Markup, Link };

    /// `name` is the option's full name, for errors.
    static Result<Rule> parse(const QJsonValue& given, const QString& name, SiteFormat format, Yields yields);

    /// None at all if a JSON path leads nowhere, as against to an empty list.
    [[nodiscard]] Result<std::optional<std::vector<SiteNode>>> nodes(SiteNode context) const;
    /// Those that are not blank.
    [[nodiscard]] QStringList values(SiteNode context) const;

private:
    [[nodiscard]] QStringList selected(SiteNode context) const;

    std::optional<Selector> m_selector;
    std::optional<JsonPath> m_path;
    QByteArray m_attribute;
    QRegularExpression m_pattern;
    QString m_template;
    Yields m_yields = Yields::Text;
};

} // namespace jobwheel

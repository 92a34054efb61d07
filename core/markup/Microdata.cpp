#include "markup/Microdata.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>

namespace jobwheel {
namespace {

/// Properties may lie within properties, each holding the text of all below it; this bounds the copying.
constexpr int deepestProperty = 6;

/// The attributes that open an item, give its type and name a property.
struct Notation {
    const char* scope;
    const char* type;
    const char* property;
};
constexpr Notation microdataNotation{"itemscope", "itemtype", "itemprop"};
constexpr Notation rdfaNotation{"typeof", "typeof", "property"};

using ItemProperties = QMap<QString, QJsonArray>;

QJsonObject microdataItem(Element scope, const Notation& notation, int depth);

QJsonValue propertyValue(Element element, const QString& name, const Notation& notation, int depth)
{
    if (element.hasAttribute(notation.scope)) {
        if (const QJsonObject item = microdataItem(element, notation, depth + 1); item.size() > 1)
            return item;
    }
    for (const char* attribute : {"content", "datetime", "value"}) {
        if (element.hasAttribute(attribute))
            return element.attribute(attribute);
    }
    // By the standard a link's value is its address, but sites mark up titles and names that way too.
    if (element.hasAttribute("href") && (name == u"url" || name == u"sameAs" || element.name() == "link"))
        return element.attribute("href");
    static const QStringList prose{"description", "responsibilities",       "qualifications",
                                   "skills",      "experienceRequirements", "educationRequirements",
                                   "jobBenefits"};
    return prose.contains(name) ? element.markup() : element.text();
}

void collectProperties(Element parent, ItemProperties& properties, const Notation& notation, int depth)
{
    if (depth > deepestProperty)
        return;
    for (const Element& child : parent.children()) {
        const QStringList names =
            child.attribute(notation.property).remove("schema:").simplified().split(u' ', Qt::SkipEmptyParts);
        for (const QString& name : names.mid(0, 2))
            properties[name].append(propertyValue(child, name, notation, depth));
        if (!child.hasAttribute(notation.scope))
            collectProperties(child, properties, notation, depth + (names.isEmpty() ? 0 : 1));
    }
}

QJsonObject microdataItem(Element scope, const Notation& notation, int depth)
{
    ItemProperties properties;
    collectProperties(scope, properties, notation, depth);
    QJsonObject item{{"@type", scope.attribute(notation.type).section(u'/', -1, -1, QString::SectionSkipEmpty)}};
    for (auto property = properties.cbegin(); property != properties.cend(); ++property)
        item[property.key()] = property->size() == 1 ? property->first() : QJsonValue(*property);
    return item;
}

void collectItems(Element element, const QString& type, QJsonArray& items)
{
    const bool inMicrodata = element.attribute("itemtype").contains(u'/' + type, Qt::CaseInsensitive);
    if (inMicrodata || element.attribute("typeof").endsWith(type)) {
        QJsonObject item = microdataItem(element, inMicrodata ? microdataNotation : rdfaNotation, 0);
        item["@type"] = type;
        items.append(item);
    }
    for (const Element& child : element.children())
        collectItems(child, type, items);
}

} // namespace

QByteArray microdataAsJsonLd(Element root, const QString& type)
{
    QJsonArray items;
    collectItems(root, type, items);
    return QJsonDocument(items).toJson(QJsonDocument::Compact);
}

} // namespace jobwheel

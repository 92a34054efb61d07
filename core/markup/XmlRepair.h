#pragma once

#include <QByteArray>

namespace jobwheel {

struct RepairedXml {
    QByteArray text;
    bool restructured = false; ///< A tag that is not HTML had no partner.
    QByteArray salvage;        ///< Of a text that is cut short: the root with the children that are whole.
};

/// Mends the slips of XML written by templates: bare `&` and `<`, HTML's entities and unclosed tags, control
/// characters, end tags in another case, and text after the root. It never closes the root, so what is cut short
/// stays unreadable. libxml2's own recovery is of no use: after the first error it drops every entity.
RepairedXml repairedXml(const QByteArray& utf8);

} // namespace jobwheel

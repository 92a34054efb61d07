#pragma once

#include "base/Result.h"
#include "markup/Element.h"

#include <memory>

namespace jobwheel {

/// An XML or HTML tree. Parsing reads nothing but the bytes given: no DTD, no external entity, no network.
class MarkupDocument
{
public:
    static constexpr int deepestNesting = 256;
    static constexpr qsizetype mostTags = 2'000'000;

    /// Forgives what repairedXml() mends, but never a text that is cut short. Refuses one that declares entities.
    static Result<MarkupDocument> parseXml(const QByteArray& body, const QByteArray& contentType = {});
    /// Fails only over a limit.
    static Result<MarkupDocument> parseHtml(const QByteArray& body, const QByteArray& contentType = {});

    /// The outermost element.
    [[nodiscard]] Element root() const;
    /// The node above root(): where selectors for the whole document start.
    [[nodiscard]] Element top() const;
    /// XML whose tags did not pair up, so that elements may not be where they were meant to be.
    [[nodiscard]] bool isDamaged() const { return m_damaged; }

private:
    std::shared_ptr<void> m_tree;
    bool m_damaged = false;
};

/// The outermost element's name in lower case, without its prefix, from the first few kilobytes. Empty if none.
QString rootElementName(const QByteArray& body);

} // namespace jobwheel

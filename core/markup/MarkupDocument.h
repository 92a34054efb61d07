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

    /// What to do with XML that is cut short: refuse it, or keep the root's whole children as a damaged document.
    enum class CutShort { Refuse, Salvage };

    /// Forgives what repairedXml() mends. Refuses XML that declares entities.
    static Result<MarkupDocument> parseXml(const QByteArray& body, const QByteArray& contentType = {},
                                           CutShort cutShort = CutShort::Refuse);
    /// Fails only over a limit.
    static Result<MarkupDocument> parseHtml(const QByteArray& body, const QByteArray& contentType = {});

    /// The outermost element.
    [[nodiscard]] Element root() const;
    /// The node above root(): where selectors for the whole document start.
    [[nodiscard]] Element top() const;
    /// XML whose tags did not pair up, so that elements may be missing or misplaced.
    [[nodiscard]] bool isDamaged() const { return m_damaged; }

private:
    std::shared_ptr<void> m_tree;
    bool m_damaged = false;
};

/// The outermost element's name in lower case, without its prefix, from the first few kilobytes. Empty if none.
QString rootElementName(const QByteArray& body);

} // namespace jobwheel

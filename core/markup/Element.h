#pragma once

#include <QStringList>

#include <string_view>
#include <vector>

namespace jobwheel {

/// A node in a MarkupDocument, which must outlive it. Asking for what is not there gives a missing element or empty
/// text. Names are matched without their namespace prefix.
class Element
{
public:
    Element() = default;
    explicit Element(void* node) : m_node(node) {}

    bool operator==(const Element&) const = default;
    [[nodiscard]] bool exists() const { return m_node != nullptr; }
    [[nodiscard]] std::string_view name() const;
    [[nodiscard]] bool hasPrefix() const;
    [[nodiscard]] bool hasAttribute(const char* name) const;
    [[nodiscard]] QString attribute(const char* name) const;

    /// The first child of that name; one without a prefix wins, so that `media:title` does not hide `title`.
    Element operator[](std::string_view name) const;
    /// All of them if no name is given.
    [[nodiscard]] std::vector<Element> children(std::string_view name = {}) const;
    [[nodiscard]] Element firstChild() const;
    [[nodiscard]] Element nextSibling() const;
    [[nodiscard]] Element parent() const;
    /// In an HTML page, its place in the order of the elements, from 1. Zero for a missing one.
    [[nodiscard]] std::size_t number() const;

    /// All the text within, trimmed. In HTML, blocks are set apart by a space and scripts are left out.
    [[nodiscard]] QString text() const;
    /// The content as HTML, without attributes. For an XML element that holds only text, that text.
    [[nodiscard]] QString markup() const;

    /// libxml2's node, for this layer's own use.
    [[nodiscard]] void* node() const { return m_node; }

private:
    void* m_node = nullptr;
};

/// A value for each element of one HTML page. A reference lasts until a later element is first asked for.
template <typename Value>
class ElementTable
{
public:
    Value& operator[](Element element)
    {
        const std::size_t number = element.number();
        if (number >= m_values.size())
            m_values.resize(2 * number + 64);
        return m_values[number];
    }

private:
    std::vector<Value> m_values;
};

} // namespace jobwheel

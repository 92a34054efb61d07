#pragma once

#include <QByteArray>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jobwheel {

/// gumbo spends some hundred instructions on every character. So what cannot change the shape of the tree, which is
/// most text and most attributes, is lifted out of a page before gumbo reads it, and put back into the tree.
class ShortPage
{
public:
    struct Attribute {
        std::string_view name;
        std::string_view value;
    };

    /// With nothing lifted.
    explicit ShortPage(const QByteArray& page) : m_bytes(page.toStdString()) {}
    /// `tags` are what seem to be the page's tags, in order. The page must outlive this.
    ShortPage(const QByteArray& page, const std::vector<std::string_view>& tags);

    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

    /// The text of a node with its runs put back. It lasts until the next call.
    const char* restoredText(const char* text);
    /// Of the start tag that ends there in bytes().
    std::span<const Attribute> restoredAttributes(const char* tagEnd);
    /// If not, the parser has dropped something, or has not seen tags where `tags` did, and must read the whole page.
    [[nodiscard]] bool isAllRestored() const { return m_missing == 0 && !m_misplaced; }

private:
    struct LiftedTag {
        std::size_t end = 0;
        std::size_t first = 0;
        std::size_t count = 0;
        std::size_t size = 0;
        bool restored = false;
    };

    void addText(std::string_view text);
    bool liftAttributes(std::string_view tag);

    std::string m_bytes;
    std::vector<std::string_view> m_runs; ///< Each is empty once put back.
    std::vector<LiftedTag> m_tags;
    std::vector<Attribute> m_attributes;
    std::size_t m_missing = 0;
    qsizetype m_roomForCopies = 0; ///< A link that is left open is repeated in each later paragraph.
    bool m_misplaced = false;
    std::string m_text;
};

} // namespace jobwheel

#include "markup/Block.h"

#include <libxml/tree.h>
#include <unordered_map>

namespace jobwheel {
namespace {

enum class Layout {
    Inline,
    Strong,
    Emphasis,
    Link,
    Control,
    Hidden,
    Break,
    Line,
    Row,
    Cell,
    Paragraph,
    Pre,
    Heading,
    List,
    Item
};

Layout layoutOf(std::string_view name)
{
    static const auto layouts = [] {
        std::unordered_map<std::string_view, Layout> all{{"a", Layout::Link},
                                                         {"br", Layout::Break},
                                                         {"tr", Layout::Row},
                                                         {"pre", Layout::Pre},
                                                         {"li", Layout::Item}};
        const auto add = [&](Layout layout, std::initializer_list<std::string_view> names) {
            for (const std::string_view each : names)
                all.emplace(each, layout);
        };
        add(Layout::Strong, {"b", "strong"});
        add(Layout::Emphasis, {"em", "i"});
        add(Layout::Control, {"button", "label"});
        add(Layout::Hidden, {"iframe", "noembed", "noframes", "noscript", "script", "select", "style", "svg",
                             "template", "textarea", "title", "xml"});
        add(Layout::Line, {"address", "body", "caption", "center", "dd", "details", "div", "dt", "fieldset",
                           "figcaption", "form", "legend", "summary"});
        add(Layout::Cell, {"td", "th"});
        add(Layout::Paragraph, {"article", "aside", "blockquote", "dl", "figure", "footer", "header", "hr", "main",
                                "nav", "p", "section", "table"});
        add(Layout::Heading, {"h1", "h2", "h3", "h4", "h5", "h6"});
        add(Layout::List, {"ol", "ul"});
        return all;
    }();
    const auto found = layouts.find(name);
    return found == layouts.end() ? Layout::Inline : found->second;
}

class BlockReader
{
public:
    /// What an element hands down to the text within it.
    struct Setting {
        Block block;
        TextRun run;
        int listDepth = 0;
        int unit = 0; ///< Numbers the paragraph, heading, item or cell.
        bool preformatted = false;
    };

    void readChildren(const xmlNode* parent, const Setting& setting)
    {
        for (xmlNode* node = parent->children; node != nullptr; node = node->next) {
            if (node->type == XML_ELEMENT_NODE)
                readElement(node, setting);
            else if (node->type == XML_TEXT_NODE)
                readText(reinterpret_cast<const char*>(node->content), setting);
        }
    }

    Blocks take() { return std::move(m_blocks); }

private:
    void readElement(xmlNode* node, const Setting& outer)
    {
        const Element element(node);
        const Layout layout = layoutOf(element.name());
        if (layout == Layout::Hidden)
            return;
        if (layout == Layout::Break)
            return breakLine(outer);
        const Setting inner = settingWithin(element, layout, outer);
        const int outerColumn = layout == Layout::Row ? std::exchange(m_column, 0) : 0;
        part(layout, outer, false);
        readChildren(node, inner);
        part(layout, outer, true);
        if (layout == Layout::Row)
            m_column = outerColumn;
    }

    Setting settingWithin(Element element, Layout layout, Setting setting)
    {
        Block& block = setting.block;
        setting.run.element = element;
        setting.run.strong = setting.run.strong || layout == Layout::Strong;
        setting.run.emphasis = setting.run.emphasis || layout == Layout::Emphasis;
        setting.preformatted = setting.preformatted || layout == Layout::Pre;
        if (layout == Layout::Link)
            setting.run.link = element.attribute("href");
        if (layout < Layout::Line)
            return setting;
        block.element = element;
        if (layout == Layout::Row) {
            block.row = ++m_rows;
        } else if (layout == Layout::Cell) {
            block.type = BlockType::Cell;
            block.column = m_column;
            m_column += std::clamp(element.attribute("colspan").toInt(), 1, 100);
        } else if (layout == Layout::Heading) {
            block.type = BlockType::Heading;
            block.level = element.name().back() - '0';
        } else if (layout == Layout::List) {
            ++setting.listDepth;
            block.numbered = element.name() == "ol";
        } else if (layout == Layout::Item) {
            block.type = BlockType::ListItem;
            block.level = std::max(setting.listDepth, 1);
        }
        if (block.type == BlockType::Paragraph || layout == Layout::Cell || layout == Layout::Heading ||
            layout == Layout::Item)
            setting.unit = ++m_units;
        return setting;
    }

    /// Breaks wait for text, so that empty elements leave nothing behind.
    void part(Layout layout, const Setting& outer, bool closing)
    {
        m_space = m_space || layout == Layout::Control;
        if (layout < Layout::Line)
            return;
        const bool inItem = outer.block.type == BlockType::ListItem;
        const bool tight =
            inItem || layout <= Layout::Row || layout == Layout::Item || (layout == Layout::List && !closing);
        if (layout == Layout::Item && !m_blocks.isEmpty() && m_blocks.last().type == BlockType::ListItem)
            m_breaks = 1;
        m_breaks = std::max(m_breaks, layout == Layout::Cell ? 0 : (tight ? 1 : 2));
    }

    void breakLine(const Setting& setting)
    {
        m_breaks = setting.block.type == BlockType::ListItem ? 1 : std::clamp(m_breaks + 1, 1, 2);
    }

    void readText(const char* utf8, const Setting& setting)
    {
        // Most text nodes are only the page's indentation.
        for (; !setting.preformatted && (*utf8 == ' ' || *utf8 == '\n' || *utf8 == '\t'); ++utf8)
            m_space = true;
        if (*utf8 == '\0')
            return;
        QString text = QString::fromUtf8(utf8);
        if (text.isEmpty() || !isPlainWords(text))
            return write(text.remove(QChar::SoftHyphen), setting);
        const bool spaceAfter = text.endsWith(u' ');
        text.chop(spaceAfter ? 1 : 0);
        append(text, setting);
        m_space = spaceAfter;
    }

    /// Latin words with single spaces. It has no early exit, so that the compiler can look at many units at once.
    static bool isPlainWords(QStringView text)
    {
        const char16_t* units = text.utf16();
        const auto isOdd = [](char16_t unit) {
            return (unit < u' ') | (char16_t(unit - 0x7F) <= 0xAD - 0x7F) | (unit >= 0x1680);
        };
        char16_t odd = isOdd(units[0]) | (units[0] == u' ');
        for (qsizetype at = 1; at < text.size(); ++at)
            odd |= isOdd(units[at]) | ((units[at] == u' ') & (units[at - 1] == u' '));
        return odd == 0;
    }

    void write(const QString& text, const Setting& setting)
    {
        for (qsizetype at = 0; at < text.size();) {
            if (isGap(text[at])) {
                m_space = true;
                if (text[at++] == u'\n' && setting.preformatted)
                    breakLine(setting);
                continue;
            }
            const qsizetype start = at;
            while (at < text.size() &&
                   (!isGap(text[at]) || (text[at] == u' ' && at + 1 < text.size() && !isGap(text[at + 1]))))
                ++at;
            append(text.sliced(start, at - start), setting);
        }
    }

    static bool isGap(QChar character)
    {
        return character.isSpace() || character == u'\u200B' || character == u'\uFEFF';
    }

    void append(const QString& words, const Setting& setting)
    {
        if (m_breaks >= 0) {
            m_blocks << setting.block;
            m_blocks.last().breaks = m_breaks;
            m_blocks.last().continues = std::exchange(m_unit, setting.unit) == setting.unit &&
                                        (m_breaks < 2 || setting.block.type != BlockType::Paragraph);
            m_space = false;
            m_breaks = -1;
        }
        Block& block = m_blocks.last();
        if (std::exchange(m_space, false))
            block.text += u' ';
        if (block.runs.isEmpty() || block.runs.last().element != setting.run.element) {
            if (!block.runs.isEmpty())
                block.runs.last().end = block.text.size();
            block.runs << setting.run;
            block.runs.last().begin = block.text.size();
        }
        block.text += words;
        block.runs.last().end = block.text.size();
    }

    Blocks m_blocks;
    int m_breaks = 2; ///< Before the next text; -1 if that goes on the current line.
    bool m_space = false;
    int m_rows = 0;
    int m_column = 0;
    int m_units = 0;
    int m_unit = -1;
};

} // namespace

Blocks blocksOf(Element element)
{
    BlockReader reader;
    if (element.exists())
        reader.readChildren(static_cast<const xmlNode*>(element.node()),
                            {.block = {.element = element}, .run = {.element = element}});
    return reader.take();
}

} // namespace jobwheel

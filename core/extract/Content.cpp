#include "extract/Content.h"

#include <QRegularExpression>

namespace jobwheel {
namespace {

struct TextWeight {
    qsizetype plain = 0;
    qsizetype linked = 0;
    bool holdsMain = false;
    bool holdsTitle = false;
};

struct PagePart {
    TextWeight own;
    TextWeight whole; ///< With all below.
    bool isContent = false;
    bool inMain = false;
};

bool isMainPart(Element element)
{
    return element.name() == "main" || element.attribute("role") == u"main";
}

struct ClassSigns {
    bool edge = false;
    bool menu = false; ///< If it is mostly links.
};

ClassSigns classSignsOf(const QString& names)
{
    static const QRegularExpression menu(
        R"((?<![a-z])((main|top|sub|side|mega|mobile|left|site|section)?(nav|navbar|navigation|menu)|quick-?links)(?![a-z]))");
    static const QRegularExpression edge(
        R"((?<![a-z])(bread-?crumbs?|(site|page)?footer|masthead|site-?header|side-?bar|cookies?|consent|share|sharing|sharedaddy)(?![a-z]))");
    static const QRegularExpression item("card|panel|modal|entry|post|job|vacanc|accordion|tab|(has|no|with)[-_]");
    // The menu for small screens is often an accordion or a panel.
    static const QRegularExpression drawer("^mob(ile)?[-_]?(nav|menu)");
    ClassSigns signs;
    for (const QString& name : names.toLower().split(u' ', Qt::SkipEmptyParts)) {
        signs.edge = signs.edge || (name.contains(edge) && !name.contains(item));
        signs.menu = signs.menu || (name.contains(menu) && !name.contains(item)) ||
                     (name.startsWith(u"mob") && name.contains(drawer));
    }
    return signs;
}

class ChromeFinder
{
public:
    ChromeFinder(Element root, const Blocks& blocks)
    {
        for (const Block& block : blocks) {
            TextWeight& weight = m_parts[block.element].own;
            for (const TextRun& run : block.runs)
                (run.link.isEmpty() ? weight.plain : weight.linked) += run.end - run.begin;
        }
        m_page = addUp(root);
        mark(root, false, false);
    }

    [[nodiscard]] bool isContent(const Block& block)
    {
        // Some sites mark only a banner as their main part, and some set the page's heading above it.
        const bool mainIsWhole = 10 * m_inMain >= (m_mainHasHeading ? 3 : 8) * m_inAll;
        const PagePart& part = m_parts[block.element];
        return part.isContent &&
               (!mainIsWhole || part.inMain || (block.type == BlockType::Heading && block.level == 1));
    }

private:
    TextWeight addUp(Element element)
    {
        TextWeight weight = m_parts[element].own;
        weight.holdsMain = isMainPart(element);
        weight.holdsTitle = element.name() == "h1";
        for (Element child = element.firstChild(); child.exists(); child = child.nextSibling()) {
            const TextWeight part = addUp(child);
            weight = {weight.plain + part.plain, weight.linked + part.linked, weight.holdsMain || part.holdsMain,
                      weight.holdsTitle || part.holdsTitle};
        }
        return m_parts[element].whole = weight;
    }

    /// `inItem`: within a card or an article, which has a header and a footer of its own.
    bool isChrome(Element element, bool inItem)
    {
        static const QRegularExpression role("^(navigation|banner|contentinfo|search|menu|menubar|complementary)$");
        const TextWeight& weight = m_parts[element].whole;
        const std::string_view name = element.name();
        if (weight.holdsMain || name == "body" || name == "html")
            return false;
        // A site builder leaves the branches of a template that do not apply in the page.
        if (element.attribute("class").contains(u"condition-invisible"))
            return true;
        // A tag that is left open, or a class that only describes the layout, can take in the whole page.
        if (weight.plain > 200 && 10 * weight.plain > 7 * m_page.plain)
            return false;
        if (name == "nav" || (element.hasAttribute("role") && element.attribute("role").contains(role)) ||
            (name == "aside" && !weight.holdsTitle))
            return true;
        if (name == "footer" || name == "header")
            return !inItem && !(weight.holdsTitle && weight.linked == 0);
        if (weight.holdsTitle)
            return false;
        const ClassSigns signs = signsOf(element.attribute("class") + u' ' + element.attribute("id"));
        return signs.edge || (signs.menu && weight.linked > weight.plain);
    }

    /// A page gives the same classes to many elements.
    ClassSigns signsOf(const QString& names)
    {
        const auto known = m_signs.constFind(names);
        return known != m_signs.cend() ? *known : m_signs[names] = classSignsOf(names);
    }

    void mark(Element element, bool inItem, bool inMain)
    {
        const TextWeight& weight = m_parts[element].whole;
        if (weight.plain + weight.linked == 0 || isChrome(element, inItem))
            return;
        const std::string_view name = element.name();
        // Page builders add sections after the main part.
        inMain = inMain || isMainPart(element) || (m_inMain > 0 && name == "section" && weight.plain > weight.linked);
        inItem = inItem || inMain || name == "article" || name == "li" || name == "section" || name == "details" ||
                 name == "a";
        const TextWeight& own = m_parts[element].own;
        m_parts[element].isContent = true;
        m_parts[element].inMain = inMain;
        m_inAll += own.plain + own.linked / 4;
        if (inMain) {
            m_mainHasHeading = m_mainHasHeading || name == "h1" || name == "h2";
            m_inMain += own.plain + own.linked / 4;
        }
        for (Element child = element.firstChild(); child.exists(); child = child.nextSibling())
            mark(child, inItem, inMain);
    }

    ElementTable<PagePart> m_parts;
    QHash<QString, ClassSigns> m_signs;
    TextWeight m_page;
    qsizetype m_inAll = 0;
    qsizetype m_inMain = 0;
    bool m_mainHasHeading = false;
};

} // namespace

Blocks contentOf(Element root, Blocks blocks)
{
    ChromeFinder finder(root, blocks);
    blocks.removeIf([&](const Block& block) { return !finder.isContent(block); });
    return blocks;
}

} // namespace jobwheel

#include "extract/advert/AdvertLines.h"

#include "base/Text.h"
#include "extract/list/TitleWords.h"

#include <QRegularExpression>

namespace jobwheel {
namespace {

constexpr qsizetype mostAdvertLines = 10'000;
constexpr qsizetype longestStandingOut = 160;

enum class Furniture { None, Widget, Menu };

/// Finds the parts of a page that belong to no advert, though they stand among its content.
class FurnitureFinder
{
public:
    explicit FurnitureFinder(const Blocks& content)
    {
        for (const Block& block : content) {
            const qsizetype prose =
                block.text.size() >= 40 && block.runs.first().link.isEmpty() ? block.text.size() : 0;
            const bool isTitle =
                block.type == BlockType::Heading && block.level == 1 && block.runs.first().link.isEmpty();
            m_allProse += prose;
            for (Element part = block.element; part.exists(); part = part.parent()) {
                Holding& holding = m_holdings[part];
                holding = {holding.text + block.text.size(), holding.prose + prose, holding.title || isTitle};
            }
        }
    }

    Furniture around(Element element)
    {
        if (!element.exists())
            return Furniture::None;
        if (const std::optional<Furniture> known = m_known[element])
            return *known;
        const Furniture outer = around(element.parent());
        return m_known[element].emplace(outer != Furniture::None ? outer : kindOf(element));
    }

private:
    struct Holding {
        qsizetype text = 0;
        qsizetype prose = 0;
        bool title = false;
    };

    Furniture kindOf(Element element)
    {
        static const QRegularExpression widget(
            R"((?<![a-z])(related|similar|recommended|(other|more|latest|recent)[-_]?(jobs|posts|vacancies)|comments?|newsletter|subscribe|social|share|sharing|pager|pagination|modal|popup|cookies?|consent|gdpr|breadcrumbs?|sr-only|screen-reader-text|visually-?hidden|[gw]-?form|wpcf7|footer|toc)(?![a-z]))");
        static const QRegularExpression hidden(
            R"((?:^| )(?:hidden|hide|d-none|w-condition-invisible)(?: |$)|display: ?none)");
        static const QRegularExpression shownLater(
            R"(collaps|accordion|tab|panel|toggle|d-(?:sm|md|lg|xl)-|\b(?:sm|md|lg|xl):)");
        const std::string_view name = element.name();
        // Some frameworks wrap the whole page in a form, and some sites show an advert in a dialog.
        const Holding& holding = m_holdings[element];
        if (2 * holding.prose > m_allProse || name == "body" || name == "html")
            return Furniture::None;
        if (name == "nav")
            return Furniture::Menu;
        if (name == "dialog" || name == "footer" || element.attribute("role").endsWith(u"dialog"))
            return Furniture::Widget;
        const QString names = QString(element.attribute("class") + u' ' + element.attribute("id")).toLower();
        if (name == "form" || (names.size() > 1 && names.contains(widget)))
            return holding.title && !names.contains(u"cookie") && !names.contains(u"modal") ? Furniture::None
                                                                                            : Furniture::Widget;
        // Messages that wait for a click, such as "Link copied".
        const bool isHidden =
            holding.text < 200 && !holding.title &&
            (element.hasAttribute("hidden") || QString(names + u' ' + element.attribute("style")).contains(hidden));
        return isHidden && !names.contains(shownLater) ? Furniture::Widget : Furniture::None;
    }

    ElementTable<Holding> m_holdings;
    ElementTable<std::optional<Furniture>> m_known;
    qsizetype m_allProse = 0;
};

/// `amidText`: it stands in the same element as the running text before it.
void readUseFromWords(AdvertLine& line, bool amidText)
{
    const Tokens tokens(line.block.text);
    qsizetype words = 0;
    qsizetype start = tokens.size();
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        words += tokens.is(index, TokenKind::Word) ? 1 : 0;
        start = words == 1 ? std::min(start, index) : start;
    }
    const bool inList = line.isItem() && !line.isLink();
    const bool heads = !inList && (line.standsOut || line.block.text.endsWith(u':') || line.block.text.endsWith(u'?'));
    for (const Term& term : vocabulary("adverts").allIn(tokens)) {
        const qsizetype others = std::max<qsizetype>(words - (term.last - term.first), 0);
        const bool leads = term.first <= start;
        // A "Benefits Officer" is a job.
        if (term.is("part") && !line.isLink() &&
            (others == 0 || (heads && others <= 4 && !titleWordsOf(line.block.text).role))) {
            line.use = LineUse::Part;
            line.part = term.meaning;
        } else if ((term.is("foot") && !inList && !(term.meaning->weak && (amidText || (!leads && others >= 8)))) ||
                   (term.is("end") && (leads || (heads && term.last - term.first > 1)) && !inList && !line.isLink() &&
                    others <= (heads ? 3 : 0) && (others == 0 || !titleWordsOf(line.block.text).role))) {
            line.use = LineUse::End;
        } else if (term.is("consent") ||
                   (term.is("chrome") && leads && !line.fact && (others == 0 || (line.isLink() && others <= 6)))) {
            line.use = LineUse::Chrome;
        }
        if (line.use != LineUse::Text)
            return;
    }
}

/// "**Salary** Grade 4" and "SALARY Grade 4" need no colon.
std::optional<LabelledFact> factSetApartIn(const Block& block)
{
    const QString& text = block.text;
    const TextRun first = block.runs.value(0);
    qsizetype end = block.runs.size() > 1 && (first.strong || first.element != block.element) && first.link.isEmpty() &&
                            !block.runs[1].strong
                        ? first.end
                        : 0;
    if (end == 0 && text.size() > 3 && text[1].isUpper()) {
        const auto lower = std::ranges::find_if(text, [](QChar each) { return each.isLower(); });
        end = lower == text.end() ? 0 : text.lastIndexOf(u' ', lower - text.begin()) + 1;
    }
    if (end < 3 || end > 40 || end >= text.size() || text[end].isLower() || text[end] == u'-' || text[end] == u'–' ||
        text.size() > longestStandingOut)
        return std::nullopt;
    const auto label = labelledFactIn(text.left(end));
    return label && label->value.isEmpty() ? std::optional(LabelledFact{label->fact, text.mid(end).trimmed()})
                                           : std::nullopt;
}

/// The "#" or "¶" by which a heading links to itself.
void dropPermalink(Block& block)
{
    if (block.runs.size() < 2 || !block.runs.last().link.startsWith(u'#') ||
        block.text.size() - block.runs.last().begin > 1)
        return;
    block.text = block.text.left(block.runs.takeLast().begin).trimmed();
    block.runs.last().end = block.text.size();
}

AdvertLine advertLineOf(const Block& block, bool amidText)
{
    AdvertLine line{.block = block};
    dropPermalink(line.block);
    const QString& text = line.block.text;
    line.fact = labelledFactIn(text);
    if (const auto apart =
            line.isOnlyLabel() || text.left(40).contains(u':') ? std::nullopt : factSetApartIn(line.block))
        line.fact = apart;
    bool strong = !block.runs.isEmpty();
    for (const TextRun& run : std::as_const(line.block.runs)) {
        line.linked += run.link.isEmpty() ? 0 : run.end - run.begin;
        strong = strong && (run.strong || run.end - run.begin <= 2);
    }
    if (text.size() <= longestStandingOut) {
        const bool capitals = std::ranges::any_of(text, [](QChar each) { return each.isUpper(); }) &&
                              std::ranges::none_of(text, [](QChar each) { return each.isLower(); });
        line.standsOut = block.type == BlockType::Heading || strong || capitals;
    }
    if (text.size() <= longestStandingOut || (text.size() < 600 && holdsRare(text, u"ookie")))
        readUseFromWords(line, amidText);
    return line;
}

/// Not a spacer, a rule or a lone icon. A colon may stand between a label and its value.
bool saysSomething(const Block& block)
{
    return block.text == u":" || std::ranges::any_of(block.text, [](QChar each) { return each.isLetterOrNumber(); });
}

} // namespace

AdvertLines advertLinesOf(const Document& document)
{
    AdvertLines lines;
    if (document.format != DocumentFormat::Html) {
        for (const Block& block : document.blocks.mid(0, mostAdvertLines)) {
            if (!saysSomething(block))
                continue;
            lines.push_back(advertLineOf(block, true));
            lines.back().use = lines.back().use == LineUse::Part ? LineUse::Part : LineUse::Text;
        }
        return lines;
    }
    ElementTable<int> contentLines;
    for (const Block& block : document.blocks)
        ++contentLines[block.element];
    FurnitureFinder furniture(document.blocks);
    for (const Blocks first = document.wholePage.mid(0, mostAdvertLines); const Block& block : first) {
        const Furniture kind = furniture.around(block.element);
        const bool inMargin = contentLines[block.element] == 0;
        if (kind == Furniture::Menu || (kind == Furniture::Widget && inMargin && !block.text.left(12).contains(u'©')) ||
            !saysSomething(block))
            continue;
        const bool amidText = !lines.empty() && !inMargin && lines.back().use != LineUse::End &&
                              lines.back().block.element.parent() == block.element.parent();
        lines.push_back(advertLineOf(block, amidText));
        lines.back().inMargin = inMargin;
        if (kind == Furniture::Widget && lines.back().use != LineUse::End)
            lines.back().use = LineUse::Chrome;
    }
    return lines;
}

} // namespace jobwheel

#include "markup/HtmlTree.h"

#include "markup/HtmlBounds.h"
#include "markup/ShortPage.h"
#include "markup/TreeBuilder.h"

#include <QRegularExpression>

#include <csetjmp>
#include <ctime>
#include <gumbo.h>
#include <memory_resource>
#include <span>

namespace jobwheel {
namespace {

/// Runs gumbo, which has no limits of its own, on memory that is freed all at once. So it can be left at any point:
/// when misnested tags that passed checkHtmlBounds() multiply its work, or when one of its assertions fails.
class GumboRun
{
public:
    static inline thread_local GumboRun* current = nullptr;

    /// Null if it was abandoned.
    const GumboOutput* parse(const std::string& utf8, qsizetype wholeSize)
    {
        GumboOptions options = kGumboDefaultOptions;
        options.userdata = this;
        options.allocator = [](void* run, std::size_t size) { return static_cast<GumboRun*>(run)->allocate(size); };
        options.deallocator = [](void* /*run*/, void* /*memory*/) {};
        options.max_errors = 0;
        m_bytesLeft = 32'000'000 + 30 * wholeSize;
        m_seconds = 1 + static_cast<double>(wholeSize) / 4e6;
        current = this;
        if (setjmp(m_exit) == 0)
            m_output = gumbo_parse_with_options(&options, utf8.data(), utf8.size());
        current = nullptr;
        return m_output;
    }

    [[noreturn]] void abandon() { std::longjmp(m_exit, 1); }

private:
    void* allocate(std::size_t size)
    {
        m_bytesLeft -= static_cast<qsizetype>(size);
        if (m_bytesLeft < 0 || (++m_allocations % 4096 == 0 && isOverdue()))
            abandon();
        return m_memory.allocate(std::max<std::size_t>(size, 1), alignof(void*));
    }

    bool isOverdue()
    {
        timespec used{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
        const double now = static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
        m_start = m_start.value_or(now);
        return now - *m_start > m_seconds;
    }

    std::pmr::monotonic_buffer_resource m_memory{32'768};
    std::jmp_buf m_exit{};
    const GumboOutput* m_output = nullptr;
    qsizetype m_bytesLeft = 0;
    qsizetype m_allocations = 0;
    double m_seconds = 0;
    std::optional<double> m_start;
};

template <typename Item>
std::span<Item*> itemsOf(const GumboVector& vector)
{
    return {reinterpret_cast<Item**>(vector.data), vector.length};
}

/// Readers ask an element for these once for each line within it, so their length must be bounded.
void addAttribute(TreeBuilder& tree, xmlNode* element, std::string_view name, std::string_view value)
{
    constexpr std::size_t longestStyling = 1000;
    constexpr std::size_t longestHref = 4096;
    if (value.size() > longestHref && name == "href")
        return;
    if (value.size() > longestStyling && (name == "class" || name == "id" || name == "style"))
        value = value.substr(0, value.find_last_of(" ;", longestStyling) + 1);
    tree.addAttribute(element, name, value);
}

xmlNode* copyElement(const GumboElement& element, TreeBuilder& tree, xmlNode* parent, ShortPage& page)
{
    QByteArray written;
    if (GumboStringPiece name = element.original_tag; element.tag == GUMBO_TAG_UNKNOWN && name.length > 2) {
        // The text may start with a stray tag that the parser passed over.
        const QByteArray tag(name.data, static_cast<qsizetype>(name.length));
        written = tag.mid(tag.startsWith("</") ? tag.lastIndexOf('<') + 1 : 1).chopped(1).simplified().toLower();
        written.truncate(static_cast<qsizetype>(std::strcspn(written.constData(), " /")));
    }
    const char* name = element.tag == GUMBO_TAG_UNKNOWN ? written.constData() : gumbo_normalized_tagname(element.tag);
    xmlNode* copy = tree.addElement(parent, name);
    for (const auto* attribute : itemsOf<GumboAttribute>(element.attributes))
        addAttribute(tree, copy, attribute->name, attribute->value);
    if (const GumboStringPiece tag = element.original_tag; tag.length > 0) {
        for (const auto& [key, value] : page.restoredAttributes(tag.data + tag.length))
            addAttribute(tree, copy, key, value);
    }
    return copy;
}

/// False if it is nested too deep.
bool copyNode(const GumboNode& node, TreeBuilder& tree, xmlNode* parent, int depth, ShortPage& page)
{
    if (node.type != GUMBO_NODE_ELEMENT && node.type != GUMBO_NODE_TEMPLATE) {
        const char* text = page.restoredText(node.v.text.text);
        node.type == GUMBO_NODE_COMMENT ? tree.addComment(parent, text) : tree.addText(parent, text);
        return true;
    }
    const GumboElement& element = node.v.element;
    if (element.tag != GUMBO_TAG_TBODY || (node.parse_flags & GUMBO_INSERTION_BY_PARSER) == 0)
        parent = copyElement(element, tree, parent, page);
    return depth <= deepestHtml && std::ranges::all_of(itemsOf<GumboNode>(element.children), [&](auto* child) {
               return copyNode(*child, tree, parent, depth + 1, page);
           });
}

/// gumbo reads as a browser without scripts, which ends the head at a `<noscript><img>`. As `noframes`, it is only
/// text.
QList<qsizetype> noscriptNamesInHead(const QByteArray& html, const std::vector<std::string_view>& tags)
{
    constexpr std::array ofHead{"</", "<html", "<head", "<base", "<link", "<meta", "<script", "<style", "<title"};
    QList<qsizetype> names;
    for (const std::string_view tag : tags) {
        const auto opens = [&](std::string_view start) {
            return QByteArrayView(tag.substr(0, start.size())).compare(start, Qt::CaseInsensitive) == 0;
        };
        const bool inside = names.size() % 2 == 1;
        if (opens(inside ? "</noscript" : "<noscript"))
            names << tag.data() - html.constData() + (inside ? 2 : 1);
        else if (opens("<body") || opens("</head>") || (!inside && std::ranges::none_of(ofHead, opens)))
            break;
    }
    return names.first(names.size() / 2 * 2);
}

Result<std::shared_ptr<void>> parsedTree(ShortPage& page, qsizetype wholeSize)
{
    GumboRun run;
    const GumboOutput* output = run.parse(page.bytes(), wholeSize);
    if (output == nullptr)
        return fail(ErrorKind::TooLarge, "The page's tags are too tangled to be read");
    const auto tree = std::make_shared<TreeBuilder>();
    if (!copyNode(*output->root, *tree, tree->top(), 1, page))
        return nestedDeeperThan(deepestHtml);
    // Comments outside the root element are no part of the tree.
    for (const GumboNode* node : itemsOf<GumboNode>(output->document->v.document.children)) {
        if (node->type == GUMBO_NODE_COMMENT)
            page.restoredText(node->v.text.text);
    }
    return std::shared_ptr<void>(tree, tree->finish());
}

} // namespace

Result<std::shared_ptr<void>> htmlTreeOf(const QByteArray& utf8)
{
    static const QRegularExpression bareRows(R"(\A\s*<t(r|d|body|head)\b)", QRegularExpression::CaseInsensitiveOption);
    // Rows that a script would put into a table lose their tags outside one.
    QByteArray html = QString::fromLatin1(utf8.left(200)).contains(bareRows) ? "<table>" + utf8 : utf8;
    auto tags = checkHtmlBounds(html);
    if (const QList<qsizetype> names = tags ? noscriptNamesInHead(html, *tags) : QList<qsizetype>(); !names.isEmpty()) {
        for (const qsizetype at : names)
            std::ranges::copy(std::string_view("noframes"), html.begin() + at);
        tags = checkHtmlBounds(html);
    }
    if (!tags)
        return fail(tags.error());
    ShortPage shortened(html, *tags);
    auto tree = parsedTree(shortened, html.size());
    if (!tree || shortened.isAllRestored())
        return tree;
    ShortPage whole(html);
    return parsedTree(whole, html.size());
}

} // namespace jobwheel

/// Stands in for the C library's. Debian builds gumbo with its assertions, and a page of forty bytes can fail one.
extern "C" void __assert_fail(const char* assertion, const char* file, unsigned line, const char* /*function*/) noexcept
{
    if (jobwheel::GumboRun::current != nullptr)
        jobwheel::GumboRun::current->abandon();
    qFatal("%s:%u: assertion failed: %s", file, line, assertion);
}

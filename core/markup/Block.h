#pragma once

// A document as lines of styled text: the form in which HTML, PDF, DOCX and plain text reach a reader.

#include "markup/Element.h"

#include <QList>
#include <QUrl>

#include <span>

namespace jobwheel {

/// A stretch of a block's text in one style.
struct TextRun {
    qsizetype begin = 0;
    qsizetype end = 0;
    QString link; ///< As written, so it may be relative.
    bool strong = false;
    bool emphasis = false;
    Element element; ///< In HTML, the innermost that holds it.
};

enum class BlockType { Paragraph, Heading, ListItem, Cell };

/// One line: a paragraph, heading, list item or cell, or the part of one between line breaks.
struct Block {
    BlockType type = BlockType::Paragraph;
    QString text;           ///< Trimmed, with single spaces, and never empty.
    QList<TextRun> runs;    ///< In order, covering the text. May be empty where it has no style at all.
    int level = 0;          ///< A heading's rank or a list item's depth, from 1.
    int breaks = 2;         ///< Before it: 0 beside the previous cell, 1 on a new line, 2 after an empty one.
    bool continues = false; ///< It is a further line of the previous block's paragraph, heading, item or cell.
    bool numbered = false;  ///< An item of an ordered list.
    int row = 0;            ///< In a table, the row's number in the whole document, from 1.
    int column = 0;
    Element element; ///< In HTML, the innermost element that is laid out as a block and holds it.

    [[nodiscard]] QString textOf(const TextRun& run) const { return text.sliced(run.begin, run.end - run.begin); }
};

} // namespace jobwheel

Q_DECLARE_TYPEINFO(jobwheel::Block, Q_RELOCATABLE_TYPE);

namespace jobwheel {

using Blocks = QList<Block>;

/// What a reader sees within an HTML element: no scripts, styles, drawings or drop-down lists.
Blocks blocksOf(Element element);

/// Paragraphs are parted by an empty line, and list items start with "• ".
QString textOf(std::span<const Block> blocks);

/// HTML that is safe to put into a page: paragraphs, lists, headings, emphasis, tables, and links to http(s) or
/// mailto, with no other element or attribute. Relative links start from `base`.
QString htmlOf(std::span<const Block> blocks, const QUrl& base = {});

} // namespace jobwheel

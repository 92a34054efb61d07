#pragma once

#include <QString>

namespace jobwheel {

/// Plain text from HTML (a fragment or a whole page), entity-escaped HTML or plain text, in linear time.
/// Paragraphs are parted by an empty line and list items start with "• ". Scripts, styles and the head are dropped.
QString htmlToText(const QString& html);

} // namespace jobwheel

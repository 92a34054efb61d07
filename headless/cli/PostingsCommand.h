#pragma once

#include "cli/Node.h"
#include "cli/Printer.h"
#include "store/PostingSearch.h"

namespace jobwheel::cli {

/// Prints the postings that match, a page at a time.
void printPostings(Node& node, PostingQuery query, Format format, qint64 most = std::numeric_limits<qint64>::max());

} // namespace jobwheel::cli

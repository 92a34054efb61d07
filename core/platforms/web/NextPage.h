#pragma once

#include "markup/MarkupDocument.h"

#include <QUrl>

namespace jobwheel {

struct NextPage {
    QUrl url;
    bool hidden = false; ///< There are more jobs, but behind a script that cannot be followed.
};

NextPage findNextPage(const MarkupDocument& page, const QUrl& address);

/// A page number, or an arrow or word that turns the page.
bool isPagingLink(Element link);

/// What the page's relative links start from.
QUrl baseOf(const MarkupDocument& page, const QUrl& address);

} // namespace jobwheel

#pragma once

#include "markup/Element.h"
#include "platforms/web/Feed.h"

namespace jobwheel {

/// An RSS item or an Atom entry, with the job fields that feeds add under names of their own.
FeedItem readFeedEntry(Element entry, const QUrl& base);

/// The link of that relation below a channel or an entry. RSS's plain link counts as `alternate`.
QString feedLink(Element holder, const QString& relation);

} // namespace jobwheel

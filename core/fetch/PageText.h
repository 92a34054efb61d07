#pragma once

#include "model/Http.h"

namespace jobwheel {

/// A page with less visible text than this has next to nothing to say.
constexpr qsizetype scantTextBytes = 200;

/// False for JSON, XML, feeds and binary replies, whatever their Content-Type claims.
bool isPage(const HttpReply& reply);

/// Roughly what a reader sees: the title and the text, without tags, scripts and styles, with single spaces.
/// It builds no tree and decodes no entity, as it only serves to tell a page from a notice or an empty shell.
QByteArray visibleText(QByteArrayView html);

/// Whether the page has a script or a refresh, so that a browser may come to show something else.
bool canChangeItself(const HttpReply& page);

/// As JSON-LD or microdata. A script that only mentions it does not count.
bool hasJobPostingData(const HttpReply& page);

} // namespace jobwheel

#pragma once

#include "model/Http.h"

namespace jobwheel {

/// False for JSON, XML, feeds and binary replies, whatever their Content-Type claims.
bool isPage(const HttpReply& reply);

/// Roughly what a reader sees: the title and the text, without tags, scripts and styles, with single spaces.
/// It builds no tree and decodes no entity, as it only serves to tell a page from a notice or an empty shell.
QByteArray visibleText(QByteArrayView html);

} // namespace jobwheel

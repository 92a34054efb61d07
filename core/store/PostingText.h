#pragma once

#include "base/Hash.h"
#include "model/Posting.h"

#include <QJsonObject>

namespace jobwheel {

class Rows;

/// A posting's content as `posting_texts` keeps it beside the description, ready to be spliced into a message.
struct PostingText {
    explicit PostingText(const Posting& posting);

    QByteArray fields;      ///< JSON: the keys of the first schema.
    QByteArray laterFields; ///< JSON: those of the keys added since that have a value, one a line.
    /// A new version is made when this changes. Neither `readBy` nor a later key without a value is part of it.
    Hash hash = 0;
};

/// Selects what postingJson() reads, from `postings p` and `posting_texts t`. The first two columns are id and version,
/// and the sixth is the status.
QString selectPostings();

/// The posting's JSON with every key, spliced from its row without parsing. `extra` members, each after a comma, go
/// behind the keys of the first schema.
QByteArray postingJson(const Rows& row, QByteArrayView extra = {});

/// The same with its keys in the order of a Posting's, as toJson() would write it.
QByteArray orderedPostingJson(const Rows& row);

/// Those of the row's content, `readBy` and `sourceId` that a posting with this text would replace.
QJsonObject valuesReplacedBy(const Posting& posting, const PostingText& text, const Rows& row);

} // namespace jobwheel

#pragma once

#include "engine/io/json/json_stream.h"

namespace corbel {

/// Gives each comment of a level or building file to the record that it stands in or by. A record is the file, or an
/// object in a list. It keeps its comments among its unknown fields, so they go wherever it goes.
///
/// Each is `[steps, side, text]`: the way from the record to the value, a CommentSide, and the comment's bytes in hex,
/// since they need not be UTF-8.
CommentsByRecord findComments(std::string_view text);

} // namespace corbel

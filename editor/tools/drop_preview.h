#pragma once

#include "editor/document/session.h"
#include "editor/tools/preview.h"

namespace corbel {

/// Tells what would fall if a block were broken. It remembers its last answer, since the pointer mostly rests.
class DropPreview {
public:
    void describe(Session& session, const Block& block, Preview& preview);

private:
    std::optional<std::pair<Block, std::uint64_t>> asked_;
    BlockGrid askedIn_;
    BlockGrid dropped_;
};

} // namespace corbel

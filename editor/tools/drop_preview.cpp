#include "editor/tools/drop_preview.h"

#include "engine/core/text.h"

namespace corbel {

void DropPreview::describe(Session& session, const Block& block, Preview& preview) {
    const WorldView world = session.world();
    if (asked_ != std::pair(block, world.terrain.digest()) || !world.standing.sameAs(askedIn_)) {
        asked_ = {block, world.terrain.digest()};
        askedIn_ = world.standing;
        dropped_ = BlockGrid(blocksDroppedBy(block, world.standing, session.ground()));
    }
    preview.dropped = dropped_;
    if (!dropped_.empty()) {
        preview.say(Text::tr("Breaking this drops {0} more", dropped_.size()));
    }
    // While things move, the answer would be out of date before it came.
    if (session.analysis().rulesHaveLoads() && world.pieces.falling().empty()) {
        if (const std::int64_t joints = session.analysis().overloadsWithout(block).value_or(0); joints > 0) {
            preview.say(joints == 1 ? Text::tr("Breaking this overloads a joint")
                                    : Text::tr("Breaking this overloads {0} joints", joints));
        }
    }
}

} // namespace corbel

#include "engine/structure/support_map.h"

namespace corbel {

bool SupportMap::recheckGrounding(const Block& block, GroundField& ground) {
    const bool grounded = isGrounded(block, ground);
    if (grounded == grounded_.holds(block)) {
        return false;
    }
    if (grounded) {
        grounded_.insert(block);
    } else {
        grounded_.erase(block);
    }
    return true;
}

void SupportMap::findAll(GroundField& ground) {
    grounded_ = {};
    floating_ = {};
    blocks_.forEach([&](const Block& block) { recheckGrounding(block, ground); });
    for (const std::vector<Block>& group : floatingGroups(blocks_, ground)) {
        for (const Block& block : group) {
            floating_.insert(block);
        }
    }
}

void SupportMap::recheck(const std::vector<Block>& suspects, GroundField& ground) {
    SupportSearch search(blocks_, ground);
    for (const Block& suspect : suspects) {
        for (const Block& block : search.floatingGroupOf(suspect)) {
            if (!floating_.holds(block)) {
                floating_.insert(block);
            }
        }
        if (floating_.holds(suspect) && search.isKnownHeld(suspect)) {
            takeJoinedGroup(floating_, suspect);
        }
    }
}

void SupportMap::update(const BlockGrid& blocks, GroundField& ground) {
    const BlockGrid earlier = std::exchange(blocks_, blocks);
    const std::vector<Box> terrainChanges = ground.terrain().changesSince(terrain_);
    terrain_ = ground.terrain();
    // Finding all again costs far less for a block than following a change does.
    const BlockGrid::Changes changes = earlier.empty() ? BlockGrid::Changes() : blocks.changesSince(earlier);
    if (earlier.empty() || countOf(changes.removed) > 4 * blocks.size() / 5) {
        findAll(ground);
        return;
    }
    std::vector<Block> suspects;
    const auto suspect = [&](const Block& block) { suspects.push_back(block); };
    for (const Block& block : changes.removed) {
        // No path to the ground led through a block that had only one neighbour.
        int ways = grounded_.holds(block) ? 2 : 0;
        earlier.forEachJoined(block, [&](const Block&) { ++ways; });
        for (BlockGrid* marked : {&grounded_, &floating_}) {
            if (marked->holds(block)) {
                marked->erase(block);
            }
        }
        if (ways > 1) {
            blocks.forEachJoined(block, suspect);
        }
    }
    // Where nothing was taken away, what was held still is, and holds a new block without a search.
    const bool onlyAdds = changes.removed.empty() && terrainChanges.empty();
    for (const Block& block : changes.added) {
        recheckGrounding(block, ground);
        bool isHeld = false;
        earlier.forEachJoined(
            block, [&](const Block& neighbour) { isHeld = isHeld || (onlyAdds && !floating_.holds(neighbour)); });
        if (!isHeld) {
            suspect(block);
        }
        floating_.forEachJoined(block, suspect);
    }
    for (const Box& change : terrainChanges) {
        blocks.forEachNear(groundingReachOf(change), [&](const Block& block) {
            if (recheckGrounding(block, ground)) {
                suspect(block);
            }
        });
    }
    recheck(suspects, ground);
}

} // namespace corbel

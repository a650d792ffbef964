#pragma once

#include "engine/structure/structure.h"

namespace corbel {

/// Two blocks of one part. `other` is none for the ground.
JointKind jointBetween(const Block& one, const Block* other, Face face, const MaterialTable& materials);

/// A block, with its centre in the space that a junction is given in.
struct PlacedKind {
    const BlockKind& kind;
    Vec3 centre;
};

/// It takes only `share` of the junction's area.
JointKind jointAt(const Junction& junction, double share, const PlacedKind& first, const PlacedKind& second,
                  const MaterialTable& materials);

/// A member's moment peaks where others meet it. So the segment in which they do stands for that node, and its joints
/// with the rest of the member act at the node.
void moveJointsToNodes(Structure& graph);

} // namespace corbel

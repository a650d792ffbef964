#pragma once

#include "engine/blocks/parts/flat_cut.h"
#include "engine/structure/structure.h"

namespace corbel {

/// Bundles end at each half metre, wherever that happens to fall in a wall or a shelf. What is left over there is a
/// sliver, and so is a layer that is cut to a wall's thickness. It makes one box with the bundle beside it, so that
/// loads do not depend on where the cut falls.
inline bool cutsOffSliver(const Structure& graph, const Joint& joint) {
    const Block& first = graph.blocks[joint.a];
    if (joint.b == Joint::ground || !first.kind.part.isFine()) {
        return false;
    }
    const Block& second = graph.blocks[joint.b];
    if (first.kind.part != second.kind.part) {
        return false;
    }
    const int axis = graph.kindOf(joint).axis;
    const Int3 across = 1 - axisStep(axis);
    const bool shareWholeFace =
        first.cell * across == second.cell * across && first.kind.span() * across == second.kind.span() * across;
    if (!shareWholeFace || first.kind.material != second.kind.material) {
        return false;
    }
    if (first.kind.shape != second.kind.shape) {
        return isBox(first.kind) && isBox(second.kind) &&
               uncutAxesOf(first.kind)[axis] != uncutAxesOf(second.kind)[axis];
    }
    return first.kind.single() == second.kind.single() && isBundled(first.kind) &&
           (isBox(first.kind) || uncutAxesOf(first.kind)[axis]) && second.cell[axis] % fineCells == 0 &&
           std::min(first.kind.span()[axis], second.kind.span()[axis]) < fineCells;
}

/// Gives the joints around each such box the utilisation of the section that they make together, and those within it
/// none.
void judgeBoxesAsWholes(const Structure& graph, std::span<const Twist> displacements,
                        std::span<Utilisation> utilisations);

} // namespace corbel

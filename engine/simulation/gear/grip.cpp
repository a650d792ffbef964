#include "engine/simulation/gear/grip.h"

#include "engine/simulation/state/gear_figures.h"

namespace corbel {

Box Grip::metre() const {
    if (!block.kind.part.isWorld()) {
        return Box::around(local + directionOr(block.centre() - local, Vec3(0)) * 0.25, Vec3(0.5));
    }
    const int side = floorToInt(1 / cellSize);
    const IntBox own = block.cells();
    const Vec3 offset = local - block.centre();
    // The point is on a face, and the metre lies behind that.
    Vec3 centre = local;
    centre[largestAxis(abs(offset))] -= std::copysign(0.5, offset[largestAxis(abs(offset))]);
    const Cell corner =
        clamp(floorToInt((centre - 0.5) / cellSize + 0.5), min(own.min, own.max - side), max(own.min, own.max - side));
    return toMetres(IntBox{corner, corner + side});
}

std::optional<Grip> gripAt(const Vec3& point, const BlockGrid& standing, const PieceSet& pieces) {
    std::optional<Grip> nearest;
    std::pair least(gear::gripReach, 0.0);
    const auto consider = [&](const Grip& grip) {
        // Chiselled blocks may share the point with others. Then the nearer centre decides.
        const std::pair gap(grip.block.distanceTo(grip.local), distance(grip.block.centre(), grip.local));
        if (gap < least) {
            least = gap;
            nearest = grip;
        }
    };
    const Box reach = Box::around(point, Vec3(gear::gripReach));
    for (const Block& block : standing.blocksNear(reach)) {
        consider({block, std::nullopt, point});
    }
    for (const PieceId id : pieces.near(reach)) {
        const Vec3 local = pieces[id].gridPose().toLocal(point);
        for (const Block& block : pieces[id].shape->blocks) {
            consider({block, id, local});
        }
    }
    return nearest;
}

} // namespace corbel

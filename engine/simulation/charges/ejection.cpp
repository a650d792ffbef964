#include "engine/simulation/charges/ejection.h"

namespace corbel {
namespace {

/// The pressure acts on the open faces that look toward the blast, so it throws a lump out of its wall rather than
/// along it. A blast inside a solid vents through the faces that look away. It is in the axes of the lump's part.
Vec3 pressureOn(std::span<const Block> lump, const Vec3& centre, const BlockGrid& before) {
    Vec3 pressed(0);
    Vec3 vented(0);
    for (const Block& block : lump) {
        for (const Face face : allFaces) {
            const Vec3 normal(face.step());
            const double facing = dot((centre - block.centre()) * block.kind.part->axes, normal);
            if (!before.firstIn(block.cellsBeyond(face))) {
                pressed -= facing > block.kind.extent()[face.axis] / 2 ? normal : Vec3(0);
                vented += facing < 0 ? normal : Vec3(0);
            }
        }
    }
    return pressed != Vec3(0) ? pressed : vented;
}

/// For each lump, whether what still stands stops it from going this way, directly or through other lumps.
std::vector<bool> findBlocked(std::span<const std::vector<Block>> lumps, Face way, BlockGrid obstacles) {
    std::vector<bool> isBlocked(lumps.size());
    const auto meetsObstacle = [&](const Block& block) {
        return obstacles.firstIn(block.cellsBeyond(way)).has_value();
    };
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (std::size_t index = 0; index < lumps.size(); ++index) {
            if (!isBlocked[index] && std::ranges::any_of(lumps[index], meetsObstacle)) {
                isBlocked[index] = hasGrown = true;
                std::ranges::for_each(lumps[index], [&](const Block& block) { obstacles.insert(block); });
            }
        }
    }
    return isBlocked;
}

} // namespace

std::vector<Vec3> waysOut(std::span<const std::vector<Block>> lumps, const Vec3& centre, const BlockGrid& before,
                          const BlockGrid& after) {
    std::array<std::vector<bool>, allFaces.size()> blocked;
    for (std::size_t side = 0; side < allFaces.size(); ++side) {
        blocked[side] = findBlocked(lumps, allFaces[side], after);
    }
    std::vector<Vec3> ways;
    for (std::size_t index = 0; index < lumps.size(); ++index) {
        const Vec3 pressure = pressureOn(lumps[index], centre, before);
        // A lump that has wall behind it is thrown back out of the crater. Of the free ways it takes the one nearest
        // to the pressure's, or else to the way back.
        const Block& middle = lumps[index][lumps[index].size() / 2];
        const Mat3& axes = middle.kind.part->axes;
        const Vec3 back = directionOr(centre - middle.centre(), upward) * axes;
        Vec3 way = pressure;
        double best = std::numeric_limits<double>::lowest();
        for (std::size_t side = 0; side < allFaces.size(); ++side) {
            const Vec3 step(allFaces[side].step());
            const double along = dot(step, pressure);
            if (const double merit = along > 0 ? 2 + along : dot(step, back); !blocked[side][index] && merit > best) {
                best = merit;
                way = step;
            }
        }
        ways.push_back(axes * way);
    }
    return ways;
}

} // namespace corbel

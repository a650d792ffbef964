#include "engine/runtime/game/ladders.h"

#include <set>

namespace corbel {

bool isAtLadder(const Vec3& feet, const Vec3& heading, const SolidWorld& world) {
    constexpr double reach = 0.55;
    constexpr double thickestRung = 0.06;
    constexpr double longestRung = 0.8;
    constexpr double leastSpacing = 0.2;
    constexpr std::size_t fewestRungs = 3;
    const Box around{feet - Vec3(reach, 1, reach), feet + Vec3(reach, 1.8, reach)};
    std::set<int> heights;
    bool goesOn = false;
    const auto consider = [&](const Block& block, const Pose& grid) {
        const std::optional<Beam>& beam = block.kind.part->beam;
        if (!beam || beam->span() > longestRung || std::max(beam->section.width, beam->section.depth) > thickestRung) {
            return;
        }
        const Vec3 centre = grid.toWorld(block.centre());
        const Vec3 toward = (centre - feet) * Vec3(1, 0, 1);
        if (around.contains(centre) && length(toward) < reach &&
            std::abs((grid.rotation * block.kind.part->axes[0]).y) < 0.2 &&
            dot(toward, heading) >= length(toward) * length(heading) / 4) {
            heights.insert(floorToInt(centre.y / leastSpacing));
            goesOn = goesOn || centre.y > feet.y - thickestRung;
        }
    };
    world.standing.forEachInPartsNear(around, [&](const Block& block) { consider(block, {}); });
    // A loose ladder is a small piece.
    constexpr std::size_t mostBlocks = 200;
    for (const PieceId id : world.pieces.near(around)) {
        if (const Piece& piece = world.pieces[id]; piece.shape->blocks.size() <= mostBlocks) {
            std::ranges::for_each(piece.shape->blocks, [&](const Block& block) { consider(block, piece.gridPose()); });
        }
    }
    return goesOn && heights.size() >= fewestRungs;
}

} // namespace corbel

#include "engine/simulation/ties/bends.h"

namespace corbel {
namespace {

void addLength(const Vec3& middle, double span, const BeamSection& section, MaterialId material,
               std::vector<Block>& blocks) {
    const Beam beam{middle - Vec3(span / 2, 0, 0), middle + Vec3(span / 2, 0, 0), section};
    BlockRun{Block::firstOf({.material = material, .side = 1, .part = PartRef({.beam = beam})}),
             {beam.segments(), 1, 1}}
        .forEach([&](const Block& segment) { blocks.push_back(segment); });
}

std::vector<Block> fillingOf(const TieSection& section, const MaterialTable& materials) {
    constexpr double barWidth = 0.04;
    // A little thinner than the member, so that no faces coincide.
    constexpr double shrunk = 0.98;
    BeamSection outline = section.outline;
    std::vector<Block> blocks;
    if (!materials[section.material].physics.hasBars()) {
        outline.width *= shrunk;
        outline.depth *= shrunk;
        addLength(Vec3(0), std::max(outline.width, outline.depth), outline, section.material, blocks);
        return blocks;
    }
    IntBox{Int3(0), {1, 2, 2}}.forEach([&](const Int3& corner) {
        addLength((Vec3(corner) - 0.5) * Vec3(0, outline.depth, outline.width) * 0.6, cellSize, {barWidth, barWidth},
                  Steel, blocks);
    });
    sortBlocks(blocks);
    return blocks;
}

} // namespace

std::vector<Bend> bendsOf(const Ties& ties, const MaterialTable& materials,
                          const std::function<Pose(PieceId)>& gridOf) {
    constexpr double narrowestSeen = 0.015;
    std::vector<Bend> bends;
    for (const Tie& tie : *ties.all) {
        const BeamSection& outline = tie.section.outline;
        if (length(tie.state.slip) + tie.state.angle() * std::max(outline.width, outline.depth) < narrowestSeen) {
            continue;
        }
        std::array<Pose, 2> ends;
        std::ranges::transform(tie.ends, ends.begin(), [&](const Tie::End& end) {
            return end.holder < standingBlocksId ? gridOf(end.holder).carrying(end.pose) : end.pose;
        });
        const std::vector<Block> blocks = fillingOf(tie.section, materials);
        for (const Tie::Strand& strand : *tie.strands) {
            bends.push_back({strand.id,
                             {(ends[0].toWorld(strand.arm) + ends[1].toWorld(strand.arm)) / 2.0,
                              ends[0].rotation * tie.state.halfBend()},
                             blocks});
        }
    }
    return bends;
}

} // namespace corbel

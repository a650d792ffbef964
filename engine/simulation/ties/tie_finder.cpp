#include "engine/simulation/ties/tie_finder.h"

#include "engine/core/hash.h"
#include "engine/structure/support_search.h"
#include <map>

namespace corbel {
namespace {

/// A wider tie would hide how far its edges stretch as it turns.
constexpr double widestTie = 2.4;
/// In place of a part that has come off its bars.
constexpr std::uint32_t spalled = 0xffffffff;

/// The same for joints of one section, wherever that lies on their blocks.
std::uint64_t sectionDigestOf(const JointKind& kind) {
    Hasher hasher;
    hasher.add(kind.axis).add(kind.sign).addEach(kind.axes.toWhole(Vec3(1, 2, 3)));
    return hasher.addEach(kind.bounds.size()).add(kind.area).add(kind.ductility.tension).value();
}

/// A joint within a beam may act at a node, but the beam parts between its segments.
Vec3 cutOf(const Structure& graph, const Joint& joint) {
    const JointKind& kind = graph.kindOf(joint);
    return graph.centreOf(joint) - kind.axes.toWhole(Vec3(kind.toNode, 0, 0));
}

/// `partOf` is by block. Part 0 stays where it is, so it needs no tie to the ground.
void tieAcross(const Structure& graph, std::span<const std::uint32_t> partOf, PieceId holder,
               const MaterialTable& materials, double play, Ties& ties) {
    using Plane = std::tuple<std::uint32_t, std::uint32_t, std::uint64_t, int>;
    std::map<Plane, std::vector<const Joint*>> planes;
    for (std::size_t index = 0; index < graph.joints.size(); ++index) {
        const Joint& joint = graph.joints[index];
        const JointKind& kind = graph.kindOf(joint);
        const std::uint32_t other = joint.b == Joint::ground ? 0 : partOf[joint.b];
        const JointState state = graph.states[index];
        if (partOf[joint.a] != other && std::max(partOf[joint.a], other) != spalled &&
            kind.ductility.governs(state == JointState::Bonded ? JointState::Yielded : state)) {
            const int place = floorToInt(kind.axes.toOwn(cutOf(graph, joint))[kind.axis] / joiningGap + 0.5);
            planes[{partOf[joint.a], joint.b == Joint::ground ? Joint::ground : other, sectionDigestOf(kind), place}]
                .push_back(&joint);
        }
    }
    for (const auto& [plane, joints] : planes) {
        const Joint& first = *joints[0];
        const JointKind& kind = graph.kindOf(first);
        const int u = (kind.axis + 1) % 3;
        const int v = (kind.axis + 2) % 3;
        const Vec3 normal = kind.axes.toWhole(Vec3(axisStep(kind.axis))) * kind.sign;
        const Vec3 up = kind.axes.toWhole(Vec3(axisStep(u)));
        const Pose pose{cutOf(graph, first) + graph.origin(),
                        normalize(quat_cast(Mat3(normal, up, cross(normal, up))))};
        const auto weakness = [&](MaterialId id) {
            return std::abs(1e6 * materials[id].physics.yieldTension() - kind.ductility.tension);
        };
        const TieSection section{std::ranges::min(graph.blocks[first.a].kind.material,
                                                  graph.blocks[first.otherBlock()].kind.material, {}, weakness),
                                 kind.beam.value_or(BeamSection{kind.bounds.size()[v], kind.bounds.size()[u]}),
                                 kind.area,
                                 {0, kind.levers[u], kind.levers[v]}};
        const auto armOf = [&](const Joint* joint) {
            return pose.toLocal(cutOf(graph, *joint) + graph.origin()) * Vec3(0, 1, 1);
        };
        Box around;
        std::ranges::for_each(joints, [&](const Joint* joint) { around.include(armOf(joint)); });
        std::map<Int3, std::vector<Tie::Strand>, GridOrder> patches;
        for (const Joint* joint : joints) {
            patches[floorToInt((armOf(joint) - around.min) / widestTie)].push_back(
                {{graph.blocks[joint->a].cell, graph.blocks[joint->otherBlock()].cell}, armOf(joint)});
        }
        for (auto& [patch, strands] : patches) {
            ties.add({{{{holder, pose}, {first.b == Joint::ground ? groundId : holder, pose}}},
                      section,
                      Shared(std::move(strands)),
                      play});
        }
    }
}

} // namespace

void tieParts(PieceId id, const Structure& graph, std::span<const std::vector<Block>> parts,
              const MaterialTable& materials, const Parting& parting, Ties& ties) {
    std::vector<std::uint32_t> partOf(graph.blocks.size());
    for (std::uint32_t part = 0; part < parts.size(); ++part) {
        Box extent;
        std::ranges::for_each(parts[part], [&](const Block& block) { extent.include(block.bounds()); });
        const std::uint32_t mark = length(extent.size()) < parting.shortestTied ? spalled : part;
        std::ranges::for_each(parts[part], [&](const Block& block) { partOf[graph.index.at(block.cell)] = mark; });
    }
    tieAcross(graph, partOf, id, materials, parting.play, ties);
}

void tieToStanding(std::span<const Block> group, std::span<const Block> beside, const GraphMender::Site& site,
                   double play, Ties& ties) {
    const auto isOwn = [&](const Block& block) { return startsAt(group, block.cell); };
    // Only the seam is looked at, and what lies behind it, since a beam shares its section among all around it.
    std::vector<Block> blocks(beside.begin(), beside.end());
    std::ranges::copy_if(group, std::back_inserter(blocks),
                         [&](const Block& block) { return isGrounded(block, site.ground); });
    const auto addOwnNeighbours = [&](const auto& isWanted) {
        for (const Block& block : std::vector(blocks)) {
            if (isWanted(block)) {
                site.blocks.forEachJoined(block, [&](const Block& other) {
                    if (isOwn(other)) {
                        blocks.push_back(other);
                    }
                });
            }
        }
    };
    const auto dropRepeats = [&] {
        sortBlocks(blocks);
        blocks.erase(std::ranges::unique(blocks).begin(), blocks.end());
    };
    dropRepeats();
    addOwnNeighbours([](const Block&) { return true; });
    dropRepeats();
    addOwnNeighbours([](const Block& block) { return block.kind.part.isBeam(); });
    dropRepeats();
    if (blocks.empty()) {
        return;
    }
    const Structure graph(std::move(blocks), site.joints, site.materials, {&site.ground});
    std::vector<std::uint32_t> partOf(graph.blocks.size());
    std::ranges::transform(graph.blocks, partOf.begin(), isOwn);
    tieAcross(graph, partOf, standingBlocksId, site.materials, play, ties);
}

} // namespace corbel

#include "engine/structure/slivers.h"

#include "engine/math/disjoint_sets.h"
#include "engine/structure/sections.h"

namespace corbel {

void judgeBoxesAsWholes(const Structure& graph, std::span<const Twist> displacements,
                        std::span<Utilisation> utilisations) {
    if (std::ranges::none_of(graph.index.extents(), [](const auto& extent) { return extent.part.isFine(); })) {
        return;
    }
    DisjointSets boxes(graph.blocks.size());
    std::vector<bool> isInBox(graph.blocks.size());
    for (std::size_t index = 0; index < graph.joints.size(); ++index) {
        if (const Joint& joint = graph.joints[index];
            graph.states[index] == JointState::Bonded && cutsOffSliver(graph, joint)) {
            boxes.unite(joint.a, joint.b);
            isInBox[joint.a] = isInBox[joint.b] = true;
            utilisations[index] = {};
        }
    }
    const auto touchesBox = [&](const Joint& joint) { return isInBox[joint.a] || isInBox[joint.otherBlock()]; };
    for (const Section& section : sectionsBetween(graph, std::move(boxes).numbered().first, touchesBox)) {
        Wrench force;
        for (const std::uint32_t index : section.joints) {
            const Joint& joint = graph.joints[index];
            force += actingFrom(graph.centreOf(joint) - section.centre, graph.forceIn(joint, displacements));
        }
        const Utilisation load = utilisationOf(section, force);
        std::ranges::for_each(section.joints, [&](std::uint32_t index) { utilisations[index] = load; });
    }
}

} // namespace corbel

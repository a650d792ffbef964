#include "engine/structure/sections.h"

#include "engine/core/hash.h"

namespace corbel {
namespace {

void measure(Section& section, const Structure& graph) {
    for (const std::uint32_t index : section.joints) {
        const double area = graph.kindOf(graph.joints[index]).area;
        section.area += area;
        section.centre += graph.centreOf(graph.joints[index]) * area;
    }
    section.centre /= section.area;
    for (const std::uint32_t index : section.joints) {
        const JointKind& kind = graph.kindOf(graph.joints[index]);
        const Vec3 arm = section.axes.toOwn(graph.centreOf(graph.joints[index]) - section.centre);
        section.bounds.include(kind.bounds.moved(arm));
        section.secondMoments += arm * arm * kind.area + kind.secondMoments;
        for (int axis = 0; axis < 3 && section.ductility.tension > 0; ++axis) {
            section.levers[axis] +=
                axis != section.axis ? leverAbout(arm[axis], kind.levers[axis]) * kind.area / section.area : 0;
        }
    }
}

} // namespace

std::vector<Section> sectionsBetween(const Structure& graph, std::span<const std::uint32_t> lumpOf,
                                     const std::function<bool(const Joint&)>& isWanted) {
    std::vector<std::uint64_t> digestsOfKinds;
    digestsOfKinds.reserve(graph.kinds.size());
    for (const JointKind& kind : graph.kinds) {
        digestsOfKinds.push_back(Hasher()
                                     .add(kind.axis)
                                     .addEach(kind.axes.toWhole(Vec3(1, 2, 3)))
                                     .add(kind.length > 0)
                                     .add(kind.tension)
                                     .add(kind.compression + kind.ductility.tension)
                                     .value());
    }
    KeyIndex known(1024);
    std::vector<Section> sections;
    sections.reserve(std::min<std::size_t>(graph.joints.size(), 256));
    for (std::uint32_t index = 0; index < graph.joints.size(); ++index) {
        const Joint& joint = graph.joints[index];
        const std::uint32_t a = lumpOf[joint.a];
        const std::uint32_t b = joint.b == Joint::ground ? Joint::ground : lumpOf[joint.b];
        if (a == b || (isWanted && !isWanted(joint))) {
            continue;
        }
        const JointKind& kind = graph.kindOf(joint);
        const std::int64_t plane = floorToInt(kind.axes.toOwn(graph.centreOf(joint))[kind.axis] / joiningGap + 0.5);
        const auto [section, isNew] =
            known.insert(Hasher().add(std::uint64_t{a} << 32 | b).value() + digestsOfKinds[joint.kind] + 4 * plane +
                         static_cast<int>(graph.states[index]));
        if (isNew) {
            sections.push_back({{.axis = kind.axis,
                                 .sign = kind.sign,
                                 .tension = kind.tension,
                                 .compression = kind.compression,
                                 .axes = kind.axes,
                                 .ductility = kind.ductility},
                                a,
                                b,
                                graph.states[index]});
        }
        sections[section].joints.push_back(index);
    }
    for (Section& section : sections) {
        measure(section, graph);
    }
    return sections;
}

} // namespace corbel

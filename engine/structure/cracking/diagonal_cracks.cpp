#include "engine/structure/cracking/diagonal_cracks.h"

#include "engine/math/disjoint_sets.h"

#include <map>

namespace corbel {

DiagonalTension DiagonalTension::in(const CrossSection& section, const Wrench& force) {
    const Vec3 across = section.axes.toWhole(Vec3(axisStep(section.axis))) * section.sign;
    if (section.ductility.tension > 0 || across.y * across.y < 0.5) {
        return {};
    }
    const double pull = dot(force.along, across) / section.area;
    const Vec3 shear = force.along / section.area - across * pull;
    // What is pulled more than it is sheared parts at the joint itself.
    if (pull > length(shear)) {
        return {};
    }
    const double principal = pull / 2 + std::sqrt(pull * pull / 4 + lengthSquared(shear));
    return {principal / section.tension, directionOr(across * principal + shear, across)};
}

std::vector<DiagonalCrack> diagonalCracksOf(const Structure& graph, const LumpGraph& lumps,
                                            const ContactStatics& solved, double least, double reach) {
    const std::span sections = std::span(lumps.sections).first(lumps.jointSections);
    std::vector<DiagonalTension> tensions(sections.size());
    std::vector<bool> isStrained(lumps.lumps.size());
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const Section& section = sections[index];
        if (section.state == JointState::Bonded && section.b != Joint::ground) {
            tensions[index] = DiagonalTension::in(section, solved.forceIn(index));
        }
        if (tensions[index].load > reach) {
            isStrained[section.a] = isStrained[section.b] = true;
        }
    }
    DisjointSets zones(lumps.lumps.size());
    for (const Section& section : sections) {
        if (section.b != Joint::ground && isStrained[section.a] && isStrained[section.b]) {
            zones.unite(section.a, section.b);
        }
    }
    std::map<std::uint32_t, DiagonalCrack> cracks;
    for (std::size_t index = 0; index < sections.size(); ++index) {
        if (const DiagonalCrack here{index, tensions[index].load}; here.load > least) {
            DiagonalCrack& crack = cracks.try_emplace(zones.find(sections[index].a), here).first->second;
            crack = here.load > crack.load ? here : crack;
        }
    }
    for (std::uint32_t index = 0; index < graph.joints.size() && !cracks.empty(); ++index) {
        const Joint& joint = graph.joints[index];
        const auto found = cracks.find(zones.find(lumps.lumpOfBlock[joint.a]));
        if (found == cracks.end() || graph.states[index] >= JointState::Slipped ||
            graph.kindOf(joint).ductility.tension > 0) {
            continue;
        }
        DiagonalCrack& crack = found->second;
        const auto isAhead = [&](std::uint32_t block) {
            return dot(graph.centres[block] - sections[crack.section].centre, tensions[crack.section].normal) > 0;
        };
        if (isAhead(joint.a) != isAhead(joint.otherBlock()) &&
            graph.kindOf(joint).tension <= sections[crack.section].tension) {
            crack.joints.push_back(index);
        }
    }
    std::vector<DiagonalCrack> list;
    std::ranges::copy_if(cracks | std::views::values, std::back_inserter(list),
                         [](const DiagonalCrack& crack) { return !crack.joints.empty(); });
    return list;
}

} // namespace corbel

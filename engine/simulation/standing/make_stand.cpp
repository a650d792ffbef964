#include "engine/simulation/standing/make_stand.h"

#include "engine/core/text.h"
#include "engine/simulation/loads/load_survey.h"
#include "engine/simulation/standing/floating_parts.h"

namespace corbel {
namespace {

using IsChosen = std::function<bool(BuildingId)>;

/// By how much the limits of each material that is too weak must be multiplied. Loads do not depend on limits, so one
/// solve tells.
std::map<MaterialId, double> factorsFor(const Level& level, const LoadSurvey& survey, const IsChosen& isChosen,
                                        StandReport& report, Progress* progress) {
    GroundField ground(level.terrain);
    report.unsolved = std::ranges::count_if(survey.summary().tooLarge,
                                            [&](const Block& block) { return isChosen(block.kind.building); });
    std::map<MaterialId, double> factors;
    survey.forEachBuilding([&](const std::shared_ptr<const StructureLoad>& building) {
        report.unsolved += building->isUnsolved() && isChosen(building->blocks()[0].kind.building) ? 1 : 0;
        if (building->hasLoads() && isChosen(building->blocks()[0].kind.building)) {
            report.stiffening =
                std::max(report.stiffening, building->solution().buckling.share / StandReport::worstLoad);
        }
        if (!building->hasLoads() || building->solution().worst.load.value <= StandReport::worstLoad) {
            return;
        }
        const Structure graph(building->blocks(), {}, level.materials, {&ground}, {}, progress);
        for (const Joint& joint : graph.joints) {
            const NeededLimits needed = limitsFor(StandReport::worstLoad, graph.kindOf(joint),
                                                  graph.forceIn(joint, building->solution().equilibrium.displacements));
            for (const std::uint32_t block : {joint.a, joint.otherBlock()}) {
                const BlockKind& kind = graph.blocks[block].kind;
                const MaterialPhysics& physics = level.materials[kind.material].physics;
                // Both grow alike, so that masonry still cracks as masonry does.
                const double factor = 1e-6 * std::max(needed.tension / physics.tensionLimit(),
                                                      needed.compression / physics.compressionLimit());
                if (factor > 1 && isChosen(kind.building)) {
                    factors[kind.material] = std::max(factors[kind.material], factor);
                }
            }
        }
    });
    // Loads stay as they are only if all materials grow stiffer alike.
    if (report.stiffening > 1) {
        level.blocks.forEach([&](const Block& block) {
            if (isChosen(block.kind.building)) {
                factors.try_emplace(block.kind.material, 1);
            }
        });
    }
    return factors;
}

void strengthen(Level& level, MaterialId id, double factor, const IsChosen& isChosen, StandReport& report) {
    const auto raised = [&](double limit) {
        return std::min(std::ceil(limit * factor * 1e4) / 1e4, limits::maxFigure);
    };
    Material material = level.materials[id];
    material.physics.tension = raised(material.physics.tension);
    material.physics.compression = raised(material.physics.compression);
    material.physics.stiffness = std::min(material.physics.stiffness * report.stiffening, limits::maxFigure);
    report.strengthened.push_back({material.name, factor});
    const bool isUsedElsewhere =
        !level.blocks.ofKinds([&](const BlockKind& kind) { return kind.material == id && !isChosen(kind.building); })
             .empty();
    if (id >= BuiltInMaterialCount && !isUsedElsewhere) {
        level.materials.set(id, material);
        return;
    }
    material.name = "strong " + material.name;
    const std::optional<MaterialId> stronger = level.materials.adopt(material);
    if (!stronger) {
        report.strengthened.pop_back();
        ++report.unsolved;
        return;
    }
    level.blocks.ofKinds([&](const BlockKind& kind) { return kind.material == id && isChosen(kind.building); })
        .forEach([&](Block block) {
            level.blocks.erase(block);
            block.kind.material = *stronger;
            level.blocks.insert(block);
        });
}

} // namespace

std::vector<std::string> StandReport::sentences() const {
    std::vector<std::string> all;
    if (dropped > 0) {
        all.push_back(Text::tr("Floating blocks dropped: {0}", dropped));
    }
    if (added > 0) {
        all.push_back(Text::tr("Blocks added to hold floating parts: {0}", added));
    }
    if (shoring.lintels + shoring.posts + shoring.ties > 0) {
        all.push_back(
            Text::tr("Lintels added: {0}; posts: {1}; ties: {2}", shoring.lintels, shoring.posts, shoring.ties));
    }
    if (!stands()) {
        all.push_back(Text::tr("It could not be made to stand: some loads could not be solved, or no room is left for "
                               "a stronger material"));
    }
    for (const auto& [material, factor] : strengthened) {
        all.push_back(Text::tr("{0} is {1:.2f} times as strong", material, factor));
    }
    if (stiffening > 1) {
        all.push_back(Text::tr("Its materials are {0:.2f} times as stiff, or it would buckle", stiffening));
    }
    if (all.empty()) {
        all.push_back(Text::tr("It stands as it is"));
    }
    return all;
}

std::vector<std::string> StandReport::warnings() const {
    // Real stone, brick and timber each vary by about this much.
    constexpr double believableFactor = 3;
    std::vector<std::string> all;
    if (droppedInParts > 0) {
        all.push_back(
            Text::tr("Whole parts floated too far from the rest and were dropped; blocks: {0}", droppedInParts));
    }
    if (!strengthened.empty() && strengthened[0].factor > believableFactor) {
        all.push_back(
            Text::tr("{0} had to be made {1:.0f} times as strong, so it will not break as the real material would",
                     strengthened[0].material, strengthened[0].factor));
    }
    return all;
}

StandReport makeStand(Level& level, const IsChosen& isChosen, Progress* progress) {
    const FloatingParts mended = mendFloatingParts(level, isChosen, progress);
    StandReport report{.dropped = mended.dropped, .added = mended.added, .droppedInParts = mended.droppedInParts};
    const LoadSurvey survey = shoreUp(level, isChosen, report.shoring, progress);
    for (const auto& [material, factor] : factorsFor(level, survey, isChosen, report, progress)) {
        strengthen(level, material, factor, isChosen, report);
    }
    std::erase_if(report.strengthened, [](const StandReport::Strengthening& one) { return one.factor == 1; });
    std::ranges::stable_sort(report.strengthened, std::greater(), &StandReport::Strengthening::factor);
    return report;
}

} // namespace corbel

#include "engine/simulation/advice/advice.h"

#include "engine/simulation/advice/overload_places.h"
#include "engine/simulation/advice/remedies.h"

namespace corbel {
namespace {

struct Trouble {
    Vec3 at;
    Box place;
    double load;
    bool buckles;
};

std::vector<Trouble> troublesIn(const LoadSurvey::Summary& loads) {
    std::vector<Trouble> troubles;
    for (const OverloadPlace& place : overloadPlaces(loads.overloaded)) {
        troubles.push_back({place.worst.at, place.bounds, place.worst.load.value, false});
    }
    for (const BucklingShape& shape : loads.buckling) {
        if (shape.share > 1) {
            troubles.push_back({shape.at, {shape.at, shape.at}, shape.share, true});
        }
    }
    std::ranges::stable_sort(troubles, std::greater(), &Trouble::load);
    return troubles;
}

const StructureLoad* buildingAt(const Vec3& at, const LoadSurvey& survey) {
    const std::vector<Block> near = survey.subject().blocks.blocksNear(Box::around(at, Vec3(cellSize)));
    const StructureLoad* building =
        near.empty()
            ? nullptr
            : survey.buildingOf(std::ranges::min(near, {}, [&](const Block& block) { return block.distanceTo(at); }));
    return building != nullptr && building->hasLoads() ? building : nullptr;
}

std::string weightText(const LoadFinding::Weight& weight, const Level& level, const MaterialNamer& nameOf) {
    const long percent = std::lround(100 * weight.share);
    if (!level.buildings.contains(weight.building)) {
        return Text::tr("rubble and links ({0}%)", percent);
    }
    const std::string name = quote(level.buildings[weight.building].name);
    return weight.material ? Text::tr("the {0} of {1} ({2}%)", nameOf(*weight.material), name, percent)
                           : Text::tr("{0} ({1}%)", name, percent);
}

} // namespace

std::vector<LoadFinding> findingsOf(const Level& level, const LoadSurvey& survey, Progress* progress) {
    std::vector<LoadFinding> findings;
    GroundField ground(level.terrain);
    StaticWorld staticWorld;
    // Each finding costs some solves of its building, so the first must be worth the wait for the rest.
    std::int64_t blocksLeft = mostBlocksForRemedies;
    for (const Trouble& trouble : troublesIn(survey.summary())) {
        const StructureLoad* building = buildingAt(trouble.at, survey);
        if (building == nullptr || findings.size() == mostFindings || blocksLeft <= 0) {
            continue;
        }
        Diagnosis diagnosis(survey, *building, ground);
        LoadFinding& finding =
            findings.emplace_back(diagnosis.explain(trouble.at, trouble.load, trouble.buckles, progress));
        const std::int64_t blocks = countOf(building->blocks());
        // Fine blocks are solved in bundles, and cost what those do.
        const std::int64_t cost = std::max<std::int64_t>(std::ssize(building->blocks()),
                                                         building->blocks()[0].kind.part.isFine() ? 0 : blocks);
        if (cost <= mostBlocksForRemedies) {
            finding.remedies = remediesFor(finding, trouble.place, diagnosis, survey, level, staticWorld, progress);
        }
        blocksLeft -= 2 * cost;
    }
    return findings;
}

std::string sentenceOf(const LoadFinding& finding, const Level& level, const MaterialNamer& nameOf) {
    const std::array members{Text::tr("a slab"), Text::tr("a beam"), Text::tr("a wall"), Text::tr("a post")};
    const std::array modes{Text::tr("fails in bending"), Text::tr("is crushed"), Text::tr("shears off"),
                           Text::tr("tips over"),        Text::tr("buckles"),    Text::tr("is torn apart")};
    std::string text =
        Text::tr("In {0}, {1} of {2} {3}, at {4:.2f} times its limit.", quote(level.buildings[finding.building].name),
                 members[static_cast<std::size_t>(finding.member)], nameOf(finding.material),
                 modes[static_cast<std::size_t>(finding.mode)], finding.load);
    std::vector<std::string> weights(finding.from.size());
    std::ranges::transform(finding.from, weights.begin(),
                           [&](const LoadFinding::Weight& weight) { return weightText(weight, level, nameOf); });
    return weights.empty()
               ? text
               : text + " " + Text::tr("The weight is that of {0}.", fmt::format("{}", fmt::join(weights, ", ")));
}

std::string sentenceOf(const Remedy& remedy, const MaterialNamer& nameOf) {
    switch (remedy.kind) {
    case Remedy::Kind::Posts:
        return remedy.posts == 1 ? Text::tr("Put a post under it: load {0:.2f}", remedy.load)
                                 : Text::tr("Put {0} posts under it: load {1:.2f}", remedy.posts, remedy.load);
    case Remedy::Kind::Thickening:
        return Text::tr("Make it {0:.3g} m thicker: load {1:.2f}", remedy.thickness, remedy.load);
    default:
        return Text::tr("Make it of {0}: load {1:.2f}", nameOf(remedy.material), remedy.load);
    }
}

} // namespace corbel

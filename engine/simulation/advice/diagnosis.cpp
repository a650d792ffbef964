#include "engine/simulation/advice/diagnosis.h"

#include "engine/math/disjoint_sets.h"
#include "engine/simulation/advice/load_path.h"
#include "engine/simulation/loads/reactions.h"

namespace corbel {
namespace {

Vec3 normalOf(const JointKind& kind) {
    return kind.axes.toWhole(Vec3(axisStep(kind.axis)));
}

/// How a measure of a joint's force grows with each part of that force.
template <class Measure>
Twist gradientOf(const Measure& measure, const Wrench& force) {
    const double step = 1e-6 * (1 + length(force.along) + length(force.about));
    Twist gradient;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 change = Vec3(axisStep(axis)) * step;
        gradient.along[axis] = (measure(force + Wrench{change}) - measure(force - Wrench{change})) / step;
        gradient.about[axis] =
            (measure(force + Wrench{Vec3(0), change}) - measure(force - Wrench{Vec3(0), change})) / step;
    }
    return gradient;
}

MemberKind memberKindOf(const Block& block, const BlockGrid& blocks) {
    constexpr double slender = 2;
    if (block.kind.part.isBeam()) {
        return std::abs(block.kind.part->axes[0].y) > 0.7 ? MemberKind::Post : MemberKind::Beam;
    }
    const Vec3 run = runThrough(block, blocks);
    const auto [narrow, wide] = std::minmax(run.x, run.z);
    if (run.y <= narrow && run.y < wide) {
        return narrow >= slender * run.y ? MemberKind::Slab : MemberKind::Beam;
    }
    return wide >= slender * narrow ? MemberKind::Wall : MemberKind::Post;
}

} // namespace

Vec3 runThrough(const Block& block, const BlockGrid& blocks) {
    constexpr double furthest = 4;
    const double cell = block.kind.part->cell.x;
    Vec3 run(cell);
    for (const Face face : allFaces) {
        for (int step = 1; step * cell <= furthest && blocks.at(block.cell + face.step() * step); ++step) {
            run[face.axis] += cell;
        }
    }
    return run;
}

Diagnosis::Diagnosis(const LoadSurvey& survey, const StructureLoad& building, GroundField& ground)
    : subject_(survey.subject()), graph_(building.blocks(), subject_.joints, subject_.materials, {&ground}),
      displacements_(building.solution().equilibrium.displacements) {}

/// By Müller-Breslau's principle: where the joint is given a dislocation, each load counts by how far its place moves.
std::vector<Twist> Diagnosis::influenceOn(const Joint& joint, bool buckles, const Progress* progress) {
    const JointKind& kind = graph_.kindOf(joint);
    const auto measure = [&](const Wrench& force) {
        return buckles ? -stressesIn(kind, force).pull : utilisationOf(kind, force).value;
    };
    const Twist gradient = gradientOf(measure, forceIn(joint));
    // The solver keeps some of its numbers in floats, so the dislocation is given the size of a real one.
    constexpr double size = 1e-3;
    const Wrench force =
        kind.springs.forceFor(gradient * (size / (length(gradient.along) + length(gradient.about) + 1e-300)));
    std::vector<Wrench> weights = std::exchange(graph_.forces, std::vector<Wrench>(graph_.blocks.size()));
    graph_.forces[joint.a] -= actingFrom(kind.springs.armA, force);
    if (joint.b != Joint::ground) {
        graph_.forces[joint.b] += actingFrom(kind.springs.armB, force);
    }
    Equilibrium influence;
    for (Work work = solveLinearStatics(graph_, {.ofAll = 2e-3}, influence); work.advance();) {
        throwIfCancelled(progress);
    }
    graph_.forces = std::move(weights);
    return influence.converged ? influence.displacements : std::vector<Twist>(graph_.blocks.size());
}

std::uint32_t Diagnosis::weigh(std::span<const Twist> influence, LoadFinding& finding) const {
    constexpr double leastShare = 0.05;
    constexpr std::size_t mostNamed = 3;
    std::map<std::pair<BuildingId, std::optional<MaterialId>>, double> sums;
    std::vector<double> ofBlocks(graph_.blocks.size());
    const auto add = [&](const BlockLoad& load, BuildingId building, std::optional<MaterialId> material) {
        const Wrench own = actingFrom(load.at - graph_.centres[load.block], load.load);
        const double work = totalWork({&own, 1}, influence.subspan(load.block, 1));
        sums[{building, material}] += work;
        ofBlocks[load.block] += work;
    };
    for (std::uint32_t block = 0; block < graph_.blocks.size(); ++block) {
        add({block, graph_.centres[block], graph_.forces[block]}, graph_.blocks[block].kind.building,
            graph_.blocks[block].kind.material);
    }
    for (const PieceId id : subject_.pieces.near(graph_.index.bounds().grown(cellSize))) {
        for (const BlockLoad& load : reactionOn(graph_, id, subject_.pieces[id])) {
            add(load, subject_.pieces[id].shape->blocks[0].kind.building, std::nullopt);
        }
    }
    std::vector<BlockLoad> pulls;
    addPulls(graph_, subject_.pulls, pulls);
    std::ranges::for_each(pulls, [&](const BlockLoad& load) { add(load, noBuilding, std::nullopt); });

    // What relieves the joint, as a counterweight does, is left out.
    double total = 0;
    std::ranges::for_each(sums, [&](const auto& sum) { total += std::max(0.0, sum.second); });
    for (const auto& [whose, sum] : sums) {
        if (sum > leastShare * total) {
            finding.from.push_back({whose.first, whose.second, sum / total});
        }
    }
    std::ranges::stable_sort(finding.from, std::greater(), &LoadFinding::Weight::share);
    finding.from.resize(std::min(finding.from.size(), mostNamed));
    return std::ranges::max_element(ofBlocks) - ofBlocks.begin();
}

/// Whether all that stands on the joint's level has its centre of mass beside what it stands on.
bool Diagnosis::tipsOver(const Joint& joint) const {
    const double height = graph_.centreOf(joint).y;
    const auto isCut = [&](const Joint& other) {
        return std::abs(graph_.centreOf(other).y - height) < joiningGap &&
               std::abs(normalOf(graph_.kindOf(other)).y) > 0.99;
    };
    const auto ground = static_cast<std::uint32_t>(graph_.blocks.size());
    DisjointSets sets(ground + 1);
    for (const Joint& other : graph_.joints) {
        if (!isCut(other)) {
            sets.unite(other.a, std::min(other.b, ground));
        }
    }
    const std::uint32_t upper = sets.find(graph_.centres[joint.a].y > height ? joint.a : joint.otherBlock());
    const Axes& axes = graph_.kindOf(joint).axes;
    Box base;
    for (const Joint& other : graph_.joints) {
        if (isCut(other) && (sets.find(other.a) == upper || sets.find(other.otherBlock()) == upper)) {
            base.include(graph_.kindOf(other).bounds.moved(axes.toOwn(graph_.centreOf(other))));
        }
    }
    Vec3 moment(0);
    double mass = 0;
    for (std::uint32_t block = 0; block < ground; ++block) {
        const double own = sets.find(block) == upper ? graph_.massOf(block) : 0;
        moment += graph_.centres[block] * own;
        mass += own;
    }
    const Vec3 centre = moment / mass;
    return isCut(joint) && upper != sets.find(ground) && centre.y > height &&
           !base.grown(joiningGap).contains(axes.toOwn(Vec3(centre.x, height, centre.z)));
}

FailureMode Diagnosis::modeOf(const Joint& joint) const {
    constexpr double sectionReach = 2;
    const JointKind& kind = graph_.kindOf(joint);
    const Stress stress = utilisationOf(kind, forceIn(joint)).stress;
    if (stress == Stress::Shear) {
        return FailureMode::Shear;
    }
    if (stress == Stress::Tension && kind.ductility.tension == 0 && tipsOver(joint)) {
        return FailureMode::Tipping;
    }
    // A section is bent if the stresses across it mostly cancel out.
    double net = 0;
    double gross = 0;
    for (const Joint& other : graph_.joints) {
        const Vec3 apart = graph_.centreOf(other) - graph_.centreOf(joint);
        if (length(apart) < sectionReach && std::abs(dot(apart, normalOf(kind))) < joiningGap &&
            std::abs(dot(normalOf(graph_.kindOf(other)), normalOf(kind))) > 0.99) {
            const Stresses stresses = stressesIn(graph_.kindOf(other), forceIn(other));
            net += stresses.pull * graph_.kindOf(other).area;
            gross += (std::abs(stresses.pull) + stresses.bendingPull) * graph_.kindOf(other).area;
        }
    }
    if (2 * (stress == Stress::Tension ? net : -net) < gross) {
        return FailureMode::Bending;
    }
    return stress == Stress::Tension ? FailureMode::Tension : FailureMode::Crushing;
}

LoadFinding Diagnosis::explain(const Vec3& at, double load, bool buckles, const Progress* progress) {
    const Vec3 local = at - graph_.origin();
    const Joint joint = std::ranges::min(graph_.joints, {},
                                         [&](const Joint& own) { return lengthSquared(graph_.centreOf(own) - local); });
    const std::vector<Twist> influence = influenceOn(joint, buckles, progress);
    LoadFinding finding{.at = at, .mode = buckles ? FailureMode::Buckling : modeOf(joint), .load = load};
    const std::uint32_t heaviest = weigh(influence, finding);
    const std::uint32_t failing = std::ranges::max(joint.a, joint.otherBlock(), {}, [&](std::uint32_t block) {
        return length(influence[block].along) + length(influence[block].about) * graph_.sizeOf(block);
    });
    failing_ = subject_.blocks.at(graph_.blocks[failing].cell).value();
    finding.building = failing_.kind.building;
    finding.material = failing_.kind.material;
    finding.member = memberKindOf(failing_, subject_.blocks);
    finding.path = loadPathOf(graph_, displacements_, heaviest, failing, failing == joint.a ? joint.b : joint.a);
    return finding;
}

} // namespace corbel

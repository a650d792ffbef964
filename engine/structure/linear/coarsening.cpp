#include "engine/structure/linear/coarsening.h"

#include "engine/core/hash.h"
#include "engine/math/disjoint_sets.h"

namespace corbel {
namespace {

/// Places go in steps that are exact in binary, so that equal joints get equal arms and share one kind.
Vec3 snapped(const Vec3& place) {
    constexpr double perMetre = 32;
    return Vec3(floorToInt(place * perMetre + 0.5)) / perMetre;
}

/// The sums over joints that are to be one. Each counts by its stiffness along its axis.
struct Bundle {
    std::uint32_t a;
    std::uint32_t b;
    std::uint32_t next; ///< of those with the same `a`
    Face face;
    double stiffness = 0;
    double length = 0;
    Vec3 place{0}; ///< from the centre of `a`
    Vec3 squaredPlace{0};
    Vec3 turning{0}; ///< the stiffness of each against turning about its own centre

    void add(const JointKind& kind, const Vec3& at) {
        const double weight = kind.springs.constants.along[kind.axis];
        stiffness += weight;
        length += std::abs(kind.length) * weight;
        place += at * weight;
        squaredPlace += at * at * weight;
        turning += abs(kind.axes.toWhole(kind.springs.constants.about));
    }

    [[nodiscard]] JointKind merged(std::span<const Vec3> centres) const {
        const Vec3 middle = place / stiffness;
        const Vec3 spread = max(squaredPlace / stiffness - middle * middle, 0.0);
        Vec3 along(shearShare * stiffness);
        along[face.axis] = stiffness;
        const Vec3 about =
            turning + Vec3(along.y * spread.z + along.z * spread.y, along.z * spread.x + along.x * spread.z,
                           along.x * spread.y + along.y * spread.x);
        const Vec3 armA = snapped(middle);
        const Vec3 armB = b == Joint::ground ? Vec3(0) : armA + centres[a] - centres[b];
        // Merging removes the joints inside a body, which would make the coarse grid too stiff. Those that are left are
        // softened to give as much as the whole distance between the centres did.
        const double way = std::max(std::abs((armA - armB)[face.axis]), length / stiffness);
        return {{face.axis}, face.sign * way, {SpatialVector{along, about} * (length / stiffness / way), armA, armB}};
    }
};

/// Equal for kinds that differ by under a thousandth, which is nothing to a preconditioner.
std::uint64_t roughDigestOf(const JointKind& kind) {
    const auto rough = [](double value) { return std::bit_cast<std::uint64_t>(value * 1.0003) >> 42; };
    const auto& [along, about] = kind.springs.constants;
    return Hasher()
        .add(keyOf(Int3(kind.springs.armA * 64.0)))
        .add(keyOf(Int3(kind.springs.armB * 64.0)))
        .add(rough(along.x) << 42 ^ rough(along.y) << 21 ^ rough(along.z))
        .add(rough(about.x) << 42 ^ rough(about.y) << 21 ^ rough(about.z))
        .value();
}

std::pair<std::vector<std::uint32_t>, std::uint32_t> mergedInCubes(const Framework& fine, const Vec3& corner,
                                                                   double spacing) {
    std::vector<std::uint64_t> cubes(fine.centres.size());
    std::ranges::transform(fine.centres, cubes.begin(), [&, scale = 1 / spacing](const Vec3& centre) {
        return keyOf(Int3((centre - corner) * scale));
    });
    DisjointSets sets(cubes.size());
    for (const Joint& joint : fine.joints) {
        if (joint.b != Joint::ground && cubes[joint.a] == cubes[joint.b]) {
            sets.unite(joint.a, joint.b);
        }
    }
    return std::move(sets).numbered();
}

void mergeJoints(const Framework& fine, Coarsening& coarse) {
    Framework& merged = coarse.framework;
    std::vector<Bundle> bundles;
    bundles.reserve(4 * merged.centres.size());
    std::vector<std::uint32_t> firstOf(merged.centres.size(), KeyIndex::none);
    for (const Joint& joint : fine.joints) {
        const std::uint32_t a = coarse.parents[joint.a];
        const std::uint32_t b = joint.b == Joint::ground ? Joint::ground : coarse.parents[joint.b];
        if (a == b) {
            continue;
        }
        const JointKind& kind = fine.kindOf(joint);
        // A coarse grid only has to be about right, so a turned joint counts as one along the nearest axis.
        const Vec3 normal = kind.axes.toWhole(Vec3(axisStep(kind.axis)) * kind.length);
        const int axis = largestAxis(abs(normal));
        const Face face{axis, normal[axis] > 0 ? 1 : -1};
        std::uint32_t found = firstOf[a];
        while (found != KeyIndex::none && (bundles[found].b != b || bundles[found].face != face)) {
            found = bundles[found].next;
        }
        if (found == KeyIndex::none) {
            found = bundles.size();
            bundles.push_back({a, b, std::exchange(firstOf[a], found), face});
        }
        bundles[found].add(kind, fine.centreOf(joint) - merged.centres[a]);
    }
    KeyIndex kinds;
    merged.joints.reserve(bundles.size());
    for (const Bundle& bundle : bundles) {
        const JointKind kind = bundle.merged(merged.centres);
        const auto [index, isNew] = kinds.insert(roughDigestOf(kind) + bundle.face.index());
        if (isNew) {
            merged.kinds.push_back(kind);
        }
        merged.joints.push_back({bundle.a, bundle.b, index});
    }
}

} // namespace

Coarsening coarsen(const Framework& fine, std::span<const float> volumes, const Vec3& corner, double spacing) {
    constexpr double leastReduction = 1.8;
    Coarsening coarse{.spacing = spacing};
    auto count = static_cast<std::uint32_t>(volumes.size());
    while (count > 1 && count * leastReduction > static_cast<double>(volumes.size())) {
        coarse.spacing *= 2;
        std::tie(coarse.parents, count) = mergedInCubes(fine, corner, coarse.spacing);
    }
    std::vector<Vec3>& centres = coarse.framework.centres;
    centres.resize(count, Vec3(0));
    coarse.volumes.resize(count);
    for (std::size_t body = 0; body < volumes.size(); ++body) {
        coarse.volumes[coarse.parents[body]] += volumes[body];
        centres[coarse.parents[body]] += fine.centres[body] * double{volumes[body]};
    }
    std::ranges::transform(centres, coarse.volumes, centres.begin(),
                           [](const Vec3& moment, double volume) { return snapped(moment / volume); });
    mergeJoints(fine, coarse);
    return coarse;
}

} // namespace corbel

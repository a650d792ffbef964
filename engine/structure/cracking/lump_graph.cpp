#include "engine/structure/cracking/lump_graph.h"

#include "engine/core/nature.h"
#include "engine/math/disjoint_sets.h"
#include "engine/structure/slivers.h"

namespace corbel {
namespace {

using Partition = std::pair<std::vector<std::uint32_t>, std::uint32_t>;

/// A bare member needs several, to buckle and to hinge between its ends.
constexpr std::size_t cubesOfAMember = 6;

/// A frame's plastic hinges form at its nodes, and a mechanism needs them all at once.
bool mayHinge(const JointKind& kind) {
    return kind.beam && kind.ductility.tension > 0 && distance(kind.springs.armA, -kind.springs.armB) > joiningGap;
}

/// The cubes of a lattice in each part, which starts at the lowest corner of its blocks. Their side is 2 to the `level`
/// fine cells.
class Lattice {
public:
    explicit Lattice(const Structure& graph) : graph_(graph) {
        const BlockIndex& index = graph.index;
        places_.reserve(graph.blocks.size());
        std::uint32_t extent = 0;
        for (const Block& block : graph.blocks) {
            extent = index.extents()[extent].part == block.kind.part ? extent : index.extentOf(block.kind.part);
            places_.push_back(
                {(block.cell - index.extents()[extent].cells.min) * (block.kind.part.isFine() ? 1 : fineCells),
                 extent});
        }
    }

    /// The finest level at which the blocks reach into no more than this many cubes, and one for each further part.
    [[nodiscard]] int levelFor(std::size_t maxCubes) const {
        const auto segments =
            std::ranges::count_if(graph_.blocks, [](const Block& block) { return block.kind.part.isBeam(); });
        maxCubes +=
            (graph_.index.extents().size() - 1) * (4 * segments > std::ssize(graph_.blocks) ? cubesOfAMember : 1);
        std::vector<Place> cubes = places_;
        int level = 0;
        // No cube holds more than so many bundles or coarse blocks, which rules out the finest levels.
        for (int shift = 2; cubes.size() > maxCubes; level += std::exchange(shift, 1)) {
            while (level == 0 && cubes.size() >> 3 * (shift - 2) > maxCubes) {
                ++shift;
            }
            KeyIndex known(maxCubes);
            Place last{Int3(-1)};
            std::size_t kept = 0;
            for (const Place& place : cubes) {
                if (const Place cube{place.at >> shift, place.extent};
                    std::exchange(last, cube) != cube && known.insert(cube.key()).second) {
                    cubes[kept++] = cube;
                }
            }
            cubes.resize(kept);
        }
        return level;
    }

    /// Unites the blocks that bonded joints connect within one cube. With no `states`, all joints count.
    [[nodiscard]] Partition partition(int level, std::span<const Vec3> foci, std::span<const JointState> states) const {
        std::vector<std::uint64_t> cubes(graph_.blocks.size());
        IntBox cube;
        for (std::size_t block = 0; block < cubes.size(); ++block) {
            const Place& place = places_[block];
            if (!cube.contains(place.at) || place.extent != places_[block - 1].extent) {
                cube = cubeOf(place, level, foci);
            }
            cubes[block] = Place{cube.min, place.extent}.key();
        }
        DisjointSets sets(cubes.size());
        for (std::size_t index = 0; index < graph_.joints.size(); ++index) {
            const Joint& joint = graph_.joints[index];
            if (joint.b != Joint::ground && (cubes[joint.a] == cubes[joint.b] || cutsOffSliver(graph_, joint)) &&
                !mayHinge(graph_.kindOf(joint)) && (states.empty() || states[index] == JointState::Bonded)) {
                sets.unite(joint.a, joint.b);
            }
        }
        return std::move(sets).numbered();
    }

private:
    struct Place {
        Int3 at; ///< in fine cells from the corner of its extent
        std::uint32_t extent = 0;

        [[nodiscard]] std::uint64_t key() const { return keyOf(at) + extent * 0x9e3779b97f4a7c15; }
        bool operator==(const Place&) const = default;
    };

    /// Cubes near a focus are halved again and again, as in an octree.
    [[nodiscard]] IntBox cubeOf(const Place& place, int level, std::span<const Vec3> foci) const {
        const auto& [ref, cells] = graph_.index.extents()[place.extent];
        const Part& part = *ref;
        const Vec3 corner = part.boxOf(cells).min;
        const Vec3 unit = part.isFine ? part.cell : part.cell / double{fineCells};
        for (;; --level) {
            const IntBox cube{place.at >> level << level, ((place.at >> level) + 1) << level};
            const Box box{corner + Vec3(cube.min) * unit, corner + Vec3(cube.max) * unit};
            const auto isNear = [&](const Vec3& focus) {
                return box.distanceTo(ref.isWorld() ? focus : part.pose.toLocal(focus)) < box.size().x / 3;
            };
            if (level <= (part.isFine ? 0 : 2) || std::ranges::none_of(foci, isNear)) {
                return cube;
            }
        }
    }

    const Structure& graph_;
    std::vector<Place> places_; ///< of each block
};

Partition lumpsOfBlocks(const Structure& graph, std::span<const JointState> states, std::size_t maxLumps,
                        std::span<const Vec3> foci) {
    // A cube makes a lump of each separate part that passes through it. If that is too many, the cubes are doubled.
    // Cracks part lumps at any size, so in the end those inside a cube are left out.
    constexpr std::size_t lumpsOfAFocus = 150;
    constexpr int triesWithCracks = 3;
    const Lattice lattice(graph);
    const int finest = lattice.levelFor(maxLumps);
    for (int tries = 0;; ++tries) {
        const bool seesCracks = tries < triesWithCracks;
        Partition lumps = lattice.partition(finest + (seesCracks ? tries : tries - triesWithCracks), foci,
                                            seesCracks ? states : states.first(0));
        if (lumps.second <
            (2 + tries) * maxLumps + cubesOfAMember * graph.index.extents().size() + lumpsOfAFocus * foci.size()) {
            return lumps;
        }
    }
}

std::vector<Lump> weighLumps(const Structure& graph, std::span<const std::uint32_t> lumpOf, std::size_t count) {
    std::vector<Lump> lumps(count);
    for (std::size_t block = 0; block < lumpOf.size(); ++block) {
        lumps[lumpOf[block]].mass += graph.massOf(block);
        lumps[lumpOf[block]].centre += graph.centres[block] * graph.massOf(block);
    }
    for (Lump& lump : lumps) {
        lump.centre /= lump.mass;
    }
    for (std::size_t block = 0; block < lumpOf.size(); ++block) {
        Lump& lump = lumps[lumpOf[block]];
        const Vec3 arm = graph.centres[block] - lump.centre;
        const double side = graph.sizeOf(block);
        lump.inertia += (lengthSquared(arm) - arm * arm + side * side * (1.0 / 6)) * graph.massOf(block);
    }
    return lumps;
}

/// Two grids may meet at the far corners of their lumps, whatever way the section faces. This is how far its force goes
/// from one centre to the other then. It is 0 for any other section.
double wayAcrossParts(const Section& section, const Structure& graph, std::span<const Lump> lumps) {
    const Joint& first = graph.joints[section.joints[0]];
    const PartRef one = graph.blocks[first.a].kind.part;
    const PartRef other = graph.blocks[first.otherBlock()].kind.part;
    if (one == other || one.isBeam() || other.isBeam()) {
        return 0;
    }
    Vec3 fromA(0);
    Vec3 fromB(0);
    for (const std::uint32_t index : section.joints) {
        const Joint& joint = graph.joints[index];
        const double share = graph.kindOf(joint).area / section.area;
        fromA += (graph.centres[joint.a] - lumps[section.a].centre) * share;
        fromB += (graph.centres[joint.otherBlock()] - lumps[section.b].centre) * share;
    }
    return length(fromA) + std::abs(graph.kindOf(first).length) + length(fromB);
}

/// The joints inside a lump are gone, so those of a section give as much as the whole distance between the centres did.
double modulusOf(const Section& section, const Structure& graph, std::span<const Lump> lumps) {
    const Vec3 far = section.b == Joint::ground ? section.centre : lumps[section.b].centre;
    const double along = std::abs(section.axes.toOwn(far - lumps[section.a].centre)[section.axis]);
    const double way = std::max({along, wayAcrossParts(section, graph, lumps), 1e-3});
    double sum = 0;
    for (const std::uint32_t index : section.joints) {
        const JointKind& kind = graph.kindOf(graph.joints[index]);
        sum += kind.modulus * std::min(way, std::abs(kind.length)) * kind.area;
    }
    return sum / (way * section.area);
}

/// A cracked section with the ground for each side on which a lump has bearings.
std::vector<Section> sectionsOf(std::span<const Bearing> bearings, const Structure& graph,
                                std::span<const std::uint32_t> lumpOf) {
    std::vector<Section> sections;
    KeyIndex known;
    for (const auto& [block, face, patch] : bearings) {
        const auto [index, isNew] =
            known.insert(std::uint64_t{lumpOf[block]} << 3 | face.axis << 1 | (face.sign > 0 ? 1 : 0));
        if (isNew) {
            sections.push_back({{.axis = face.axis,
                                 .sign = static_cast<double>(face.sign),
                                 .axes = Axes::of(graph.blocks[block].kind.part->axes)},
                                lumpOf[block],
                                Joint::ground,
                                JointState::Cracked,
                                Vec3(0),
                                graph.kinds[0].modulus});
        }
        sections[index].bounds.include(patch);
        sections[index].area += graph.sizeOf(block) * graph.sizeOf(block);
    }
    for (Section& section : sections) {
        section.centre = section.axes.toWhole(section.bounds.centre());
        section.bounds = section.bounds.moved(-section.bounds.centre());
    }
    return sections;
}

} // namespace

LumpGraph::LumpGraph(const Structure& graph, std::size_t maxLumps, std::span<const Vec3> foci,
                     std::span<const Bearing> bearings)
    : LumpGraph(graph, lumpsOfBlocks(graph, graph.states, maxLumps, foci), bearings) {}

LumpGraph LumpGraph::forSwinging(const Structure& graph, std::size_t maxLumps) {
    constexpr std::ptrdiff_t mostSegments = 6000;
    auto [lumpOf, count] = lumpsOfBlocks(graph, graph.states, maxLumps, {});
    const auto isSegment = [&](std::uint32_t block) { return graph.blocks[block].kind.part.isBeam(); };
    std::vector<bool> isBare(lumpOf.size());
    for (std::uint32_t block = 0; block < isBare.size(); ++block) {
        isBare[block] = isSegment(block);
    }
    for (const Joint& joint : graph.joints) {
        if (isSegment(joint.a) != isSegment(joint.otherBlock())) {
            isBare[joint.a] = isBare[joint.b] = false;
        }
    }
    if (std::count(isBare.begin(), isBare.end(), true) > mostSegments) {
        return {graph, Partition{std::move(lumpOf), count}, {}};
    }
    DisjointSets sets(lumpOf.size());
    for (const Joint& joint : graph.joints) {
        if (joint.b != Joint::ground && lumpOf[joint.a] == lumpOf[joint.b] && !isBare[joint.a] && !isBare[joint.b]) {
            sets.unite(joint.a, joint.b);
        }
    }
    return {graph, std::move(sets).numbered(), {}};
}

LumpGraph::LumpGraph(const Structure& graph, Partition partition, std::span<const Bearing> bearings)
    : lumpOfBlock(std::move(partition.first)) {
    lumps = weighLumps(graph, lumpOfBlock, partition.second);
    isCoarse = std::ranges::any_of(graph.joints, [&](const Joint& joint) {
        return joint.b != Joint::ground && lumpOfBlock[joint.a] == lumpOfBlock[joint.b] && !cutsOffSliver(graph, joint);
    });
    sections = sectionsBetween(graph, lumpOfBlock);
    for (Section& section : sections) {
        section.modulus = modulusOf(section, graph, lumps);
    }
    jointSections = sections.size();
    std::ranges::move(sectionsOf(bearings, graph, lumpOfBlock), std::back_inserter(sections));
}

} // namespace corbel

#include "engine/structure/structure.h"

#include "engine/core/hash.h"
#include "engine/structure/support_search.h"

namespace corbel {
namespace {

/// One side of a joint. Each block gives from its centre to its face, and the ground does not give.
struct Side {
    const MaterialPhysics& material;
    double depth;
};

/// Over a rectangle of this extent, on a face of its first side. Its arms are yet to be set.
JointKind jointOver(Vec3 extent, Face face, const Side& first, const Side& second, const Axes& axes) {
    extent[face.axis] = 0;
    const double area = extent[face.u()] * extent[face.v()];
    const CrossSection section{face.axis,
                               static_cast<double>(face.sign),
                               1e6 * std::min(first.material.tensionLimit(), second.material.tensionLimit()),
                               1e6 * std::min(first.material.compressionLimit(), second.material.compressionLimit()),
                               area,
                               Box::around(Vec3(0), extent * 0.5),
                               extent * extent * (area / 12),
                               axes};
    const double modulus = 1e9 / (first.depth / first.material.stiffness + second.depth / second.material.stiffness);
    SpatialVector constants{Vec3(shearShare * modulus * area)};
    constants.along[face.axis] = modulus * area;
    constants.about[face.u()] = modulus * section.secondMoments[face.v()];
    constants.about[face.v()] = modulus * section.secondMoments[face.u()];
    constants.about[face.axis] = shearShare * (constants.about[face.u()] + constants.about[face.v()]);
    return {section, face.sign * (first.depth + second.depth), {.constants = constants, .axes = axes}, modulus};
}

/// Two blocks of one grid. `second` is none for the ground.
JointKind jointBetween(const Block& first, const Block* second, Face face, const Part& part,
                       const MaterialTable& materials) {
    const Block& partner = second != nullptr ? *second : first;
    const Box shared = toMetres(first.cells().clipped(partner.cells()));
    Vec3 centre = shared.centre();
    centre[face.axis] = first.centre()[face.axis] + face.sign * first.kind.size() / 2;
    const double scale = part.scale();
    JointKind kind =
        jointOver(shared.size() * scale, face, {materials[first.kind.material].physics, scale * first.kind.size() / 2},
                  {materials[partner.kind.material].physics, second != nullptr ? scale * second->kind.size() / 2 : 0},
                  part.axes());
    kind.springs.armA = kind.axes.toWhole(centre - first.centre()) * scale;
    kind.springs.armB = second != nullptr ? kind.axes.toWhole(centre - second->centre()) * scale : Vec3(0);
    return kind;
}

class JointFinder {
public:
    JointFinder(Structure& graph, const MaterialTable& materials, const Foundation& foundation)
        : graph_(graph), materials_(materials), foundation_(foundation) {}

    void findJointsOf(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        part_ = graph_.partOf(index);
        for (int axis = 0; axis < 3; ++axis) {
            graph_.index.forEachAfter(block, axis, [&](std::uint32_t other) { join(index, other, {axis, 1}); });
        }
        if (!graph_.parts.empty()) {
            joinToOtherParts(index);
        }
        if (foundation_.ground != nullptr && touchesGround(index)) {
            joinToGround(index);
        }
        if (foundation_.surroundings != nullptr) {
            joinToSurroundings(index);
        }
    }

private:
    /// The grid of the block in hand.
    [[nodiscard]] const Part& grid() const { return part_ != nullptr ? *part_ : mainGrid_; }

    /// From the block's centre.
    [[nodiscard]] Vec3 armTo(std::uint32_t index, Face face) const {
        return grid().axes().toWhole(Vec3(face.step())) * (graph_.sizeOf(index) / 2);
    }

    [[nodiscard]] double gapAt(std::uint32_t index, Face face) const {
        return foundation_.ground->distanceAt(graph_.origin() + graph_.centres[index] + armTo(index, face)).distance;
    }

    bool touchesGround(std::uint32_t index) {
        if (part_ != nullptr) {
            return std::ranges::any_of(allFaces, [&](Face face) { return gapAt(index, face) <= groundingDistance; });
        }
        return isNearGround(graph_.blocks[index]) && isGrounded(graph_.blocks[index], *foundation_.ground);
    }

    /// One look at the field serves for all blocks of a chunk.
    bool isNearGround(const Block& block) {
        const Int3 key = block.cell >> BlockChunk::shift;
        const auto [chunk, isNew] = chunks_.insert(keyOf(key));
        if (isNew) {
            const IntBox cells = BlockChunk::cellsOf(key);
            ceilings_.push_back(foundation_.ground->ceilingIn(
                toMetres(IntBox{cells.min, cells.max + int{blockSides.back()}}).grown(2 * groundingDistance)));
        }
        return ceilings_[chunk] >= block.cell.y * cellSize - 2 * groundingDistance;
    }

    void join(std::uint32_t a, std::uint32_t b, Face face, bool holdsAnything = false) {
        const Block& first = graph_.blocks[a];
        const Block& second = b == Joint::ground ? first : graph_.blocks[b];
        const Int3 offset = (second.cell - first.cell) & 15;
        const std::uint64_t shape = offset.x | offset.y << 4 | offset.z << 8 | first.kind.side << 12 |
                                    second.kind.side << 16 | face.index() << 20 | (holdsAnything ? 1 << 24 : 0);
        const std::uint64_t key = (shape << 32 | std::uint64_t{first.kind.material} << 16 | second.kind.material) ^
                                  (part_ != nullptr ? Hasher().add(keyOf(part_->cells.min)).value() : 0);
        auto& [lastKey, kind] = lastKinds_[face.axis];
        if (std::exchange(lastKey, key) != key) {
            kind = kinds_.insert(key).first;
        }
        if (kind == graph_.kinds.size()) {
            JointKind& added = graph_.kinds.emplace_back(
                jointBetween(first, b == Joint::ground ? nullptr : &second, face, grid(), materials_));
            if (holdsAnything) {
                added.tension = added.compression = std::numeric_limits<float>::max();
            }
        }
        graph_.joints.push_back({a, b, kind});
    }

    [[nodiscard]] bool isFree(const Block& block, Face face) const {
        bool isCovered = false;
        graph_.index.forEachIn(block.cellsBeyond(face), [&](std::uint32_t) { isCovered = true; });
        return !isCovered;
    }

    void joinToGround(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        const std::size_t before = graph_.joints.size();
        for (const Face face : allFaces) {
            if (gapAt(index, face) <= groundingDistance && isFree(block, face)) {
                join(index, Joint::ground, face);
            }
        }
        // Only an edge or a corner reaches the ground.
        if (graph_.joints.size() == before) {
            join(index, Joint::ground, std::ranges::min(allFaces, {}, [&](Face face) { return gapAt(index, face); }));
        }
    }

    /// A free face is joined to the block of another grid that its centre touches. Of two blocks, the smaller's counts.
    void joinToOtherParts(std::uint32_t index) {
        const double size = graph_.sizeOf(index);
        const auto sideOf = [&](std::uint32_t block) {
            return Side{materials_[graph_.blocks[block].kind.material].physics, graph_.sizeOf(block) / 2};
        };
        const auto joinIn = [&](const Part* part, Face face) {
            const Vec3 arm = armTo(index, face);
            const Vec3 probe = graph_.origin() + graph_.centres[index] + arm * (1 + 2 * joiningGap / size);
            const std::uint32_t other = graph_.index.at((part != nullptr ? *part : mainGrid_).cellAt(probe));
            if (part == part_ || other == BlockIndex::none || graph_.partOf(other) != part ||
                std::pair(graph_.sizeOf(other), other) < std::pair(size, index)) {
                return;
            }
            // Its kind is its own, under a key that no kind within a grid has.
            const std::uint32_t number = kinds_.insert(Hasher().add(graph_.joints.size()).add(true).value()).first;
            JointKind& kind =
                graph_.kinds.emplace_back(jointOver(Vec3(size), face, sideOf(index), sideOf(other), grid().axes()));
            kind.springs.armA = arm;
            kind.springs.armB = graph_.centres[index] + arm - graph_.centres[other];
            graph_.joints.push_back({index, other, number});
        };
        for (const Face face : allFaces) {
            if (isFree(graph_.blocks[index], face)) {
                joinIn(nullptr, face);
                std::ranges::for_each(graph_.parts, [&](const Part& part) { joinIn(&part, face); });
            }
        }
    }

    void joinToSurroundings(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        for (const Face face : allFaces) {
            const Cell beyond = block.cellsBeyond(face).min;
            if (graph_.index.at(beyond) == BlockIndex::none && foundation_.surroundings->at(beyond)) {
                join(index, Joint::ground, face, true);
            }
        }
    }

    Structure& graph_;
    const MaterialTable& materials_;
    Foundation foundation_;
    const Part mainGrid_{{Cell(0), Cell(0)}};
    const Part* part_ = nullptr; ///< of the block in hand
    KeyIndex kinds_;
    std::array<std::pair<std::uint64_t, std::uint32_t>, 3> lastKinds_{}; ///< by axis, with their keys
    KeyIndex chunks_;
    std::vector<double> ceilings_;
};

} // namespace

void Structure::findJoints(const MaterialTable& materials, const Foundation& foundation, const Progress* progress) {
    joints.reserve(3 * blocks.size() + 8);
    JointFinder finder(*this, materials, foundation);
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        throwIfCancelled(progress);
        finder.findJointsOf(block);
    }
}

} // namespace corbel

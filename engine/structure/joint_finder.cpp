#include "engine/structure/structure.h"

#include "engine/blocks/parts/flat_cut.h"
#include "engine/core/hash.h"
#include "engine/structure/joint_kinds.h"
#include "engine/structure/support_search.h"

namespace corbel {
namespace {

/// Grids that are turned alike have the same kinds of joints, wherever they lie.
std::uint64_t gridDigestOf(const Part& part) {
    return part.beam
               ? keyOf(part.origin)
               : Hasher().addEach(part.axes[0]).addEach(part.axes[1]).addEach(part.axes[2]).add(part.isFine).value();
}

/// Of any other cut than a flat one, joints know nothing.
std::uint64_t cutCodeOf(const BlockKind& kind) {
    return flatCutOf(kind) ? kind.shape.code() : 0;
}

class JointFinder {
public:
    JointFinder(Structure& graph, const MaterialTable& materials, const Foundation& foundation)
        : graph_(graph), materials_(materials), foundation_(foundation) {
        constexpr std::size_t kindsOfAPart = 100;
        if (const std::size_t parts = graph.index.extents().size(); parts > 1) {
            digests_.resize(graph.blocks.size());
            graph.kinds.reserve(std::min(2 * graph.blocks.size(), kindsOfAPart * parts));
            kinds_ = KeyIndex(graph.kinds.capacity());
        }
    }

    [[gnu::flatten]] void findJointsOf(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        for (int axis = 0; axis < 3; ++axis) {
            if (const std::uint32_t twin = twinAfter(block, axis); twin != BlockIndex::none) {
                join(index, twin, {axis, 1});
            } else {
                graph_.index.forEachAfter(block, axis, [&](std::uint32_t other) { join(index, other, {axis, 1}); });
            }
        }
        if (graph_.index.extents().size() > 1) {
            joinToOtherParts(index);
        }
        if (foundation_.ground != nullptr && touchesGround(index)) {
            joinToGround(index);
        }
        if (foundation_.surroundings != nullptr) {
            joinToSurroundings(index);
        }
    }

    /// Blocks come in their order. A kind follows from its key alone, so no bit differs from a search.
    void copyJointsOf(std::uint32_t index, const KnownJoints& known) {
        const std::uint32_t old = known.oldIndexOf[index];
        newKindOf_.resize(known.kinds.size(), BlockIndex::none);
        for (; nextKnown_ < known.joints.size() && known.joints[nextKnown_].a <= old; ++nextKnown_) {
            const Joint& joint = known.joints[nextKnown_];
            if (joint.a < old || (joint.b == Joint::ground && foundation_.ground == nullptr)) {
                continue;
            }
            const std::uint32_t other = joint.b == Joint::ground ? joint.b : known.newIndexOf[joint.b];
            if (newKindOf_[joint.kind] != BlockIndex::none) {
                graph_.joints.push_back({index, other, newKindOf_[joint.kind]});
                continue;
            }
            const JointKind& kind = known.kinds[joint.kind];
            if (kind.key != JointKind::ownKey) {
                add(index, other, kind.key, kind);
            } else if (graph_.blocks[other].kind.part != graph_.blocks[index].kind.part) {
                addOfItsOwnKind(index, other, kind);
            } else {
                join(index, other, {kind.axis, static_cast<int>(kind.sign)});
            }
            newKindOf_[joint.kind] = graph_.joints.back().kind;
        }
    }

private:
    std::uint64_t digestOfGrid(PartRef part) {
        if (std::exchange(lastGrid_.first, part) != part) {
            lastGrid_.second = gridDigestOf(*part);
        }
        return lastGrid_.second;
    }

    /// Of all that a block's junctions depend on besides its place.
    std::uint64_t digestOfBlock(std::uint32_t index) {
        if (const BlockKind& kind = graph_.blocks[index].kind; digests_[index] == 0) {
            const Hasher box = Hasher().add(digestOfGrid(kind.part)).add(keyOf(kind.span()) << 16 ^ kind.material);
            digests_[index] = Hasher(box).add(cutCodeOf(kind)).value();
        }
        return digests_[index];
    }

    void add(std::uint32_t a, std::uint32_t b, std::uint64_t key, const JointKind& kind) {
        const auto [number, isNew] = kinds_.insert(key);
        graph_.joints.push_back({a, b, number});
        if (isNew) {
            graph_.kinds.emplace_back(kind).key = key;
        }
    }

    void addOfItsOwnKind(std::uint32_t a, std::uint32_t b, const JointKind& kind) {
        add(a, b, Hasher().add(graph_.joints.size()).add(true).value(), kind);
        graph_.kinds.back().key = JointKind::ownKey;
    }

    /// Where two parts lie square to each other, few kinds of junction repeat all along their seam.
    void joinBlocksOfTwoParts(std::uint32_t a, const Vec3& centre, std::uint32_t b) {
        const Vec3 offset = offsetBetween(centre, graph_.blocks[b].centre());
        const std::uint64_t key = Hasher().add(digestOfBlock(a) + 3 * digestOfBlock(b)).addEach(offset).value();
        if (const std::uint32_t kind = kinds_.find(key); kind != KeyIndex::none) {
            graph_.joints.push_back({a, b, kind});
        } else if (tried_.insert(key).second) {
            const PlacedKind first{graph_.blocks[a].kind, Vec3(0)};
            const PlacedKind second{graph_.blocks[b].kind, offset};
            if (const std::optional<Junction> junction = junctionAt(offset, first.kind, second.kind)) {
                add(a, b, key, jointAt(*junction, 1, first, second, materials_));
            }
        }
    }

    void joinBeamTo(std::uint32_t segment, std::span<const std::uint32_t> others) {
        const auto placed = [&](std::uint32_t block) {
            return PlacedKind{graph_.blocks[block].kind, graph_.blocks[block].centre()};
        };
        std::vector<std::pair<std::uint32_t, Junction>> junctions;
        double sockets = 0;
        for (const std::uint32_t other : others) {
            if (const std::optional<Junction> junction = junctionOf(graph_.blocks[segment], graph_.blocks[other])) {
                junctions.emplace_back(other, *junction);
                sockets += junction->isSocket ? 1 : 0;
            }
        }
        for (const auto& [other, junction] : junctions) {
            // The blocks around a segment share its one section.
            addOfItsOwnKind(
                segment, other,
                jointAt(junction, junction.isSocket ? 1 / sockets : 1, placed(segment), placed(other), materials_));
        }
    }

    /// The block with the same box that follows along `axis`. Among blocks of many sizes, it spares a search of the
    /// face.
    [[nodiscard]] std::uint32_t twinAfter(const Block& block, int axis) const {
        const Cell cell = block.cell + axisStep(axis, block.kind.span()[axis]);
        const std::uint32_t next = graph_.index.isRegular() ? BlockIndex::none : graph_.index.at(cell);
        const bool isTwin = next != BlockIndex::none && graph_.blocks[next].cell == cell &&
                            graph_.blocks[next].kind.span() == block.kind.span();
        return isTwin ? next : BlockIndex::none;
    }

    [[nodiscard]] double gapAt(std::uint32_t index, Face face) const {
        const Block& block = graph_.blocks[index];
        const Vec3 arm = block.kind.part->axes * (Vec3(face.step()) * block.kind.extent() / 2.0);
        return foundation_.ground->distanceAt(block.centre() + arm).distance;
    }

    bool touchesGround(std::uint32_t index) {
        return isNearGround(graph_.blocks[index]) && isGrounded(graph_.blocks[index], *foundation_.ground);
    }

    /// One look at the field serves for all blocks of a chunk.
    bool isNearGround(const Block& block) {
        const Int3 key = block.cell >> BlockChunk::shift;
        const auto [chunk, isNew] = chunks_.insert(keyOf(key));
        if (isNew) {
            const IntBox cells = BlockChunk::cellsOf(key);
            const PartRef part = block.kind.part;
            ceilings_.push_back(foundation_.ground->ceilingIn(
                part->boundsOf(IntBox{cells.min, cells.max + int{blockSides.back()}}.clipped(part->cells))
                    .grown(2 * groundingDistance)));
        }
        return ceilings_[chunk] >= block.bounds().min.y - 2 * groundingDistance;
    }

    void join(std::uint32_t a, std::uint32_t b, Face face, bool holdsAnything = false) {
        const Block& first = graph_.blocks[a];
        const Block& second = b == Joint::ground ? first : graph_.blocks[b];
        const Int3 offset = (second.cell - first.cell) & 15;
        const std::uint64_t shape = offset.x | offset.y << 4 | offset.z << 8 | first.kind.side << 12 |
                                    second.kind.side << 16 | face.index() << 20 | (holdsAnything ? 1 << 24 : 0);
        std::uint64_t key = shape << 32 | std::uint64_t{first.kind.material} << 16 | second.kind.material;
        if (!first.kind.isSingleOfWorld() || !second.kind.isSingleOfWorld()) {
            const std::uint64_t spans = keyOf(first.kind.span() + 16 * second.kind.span());
            const Hasher boxes = Hasher().add(key).add(digestOfGrid(first.kind.part)).add(spans);
            key = Hasher(boxes).add(cutCodeOf(first.kind)).add(cutCodeOf(second.kind)).value();
        }
        auto& [lastKey, kind] = lastKinds_[face.axis];
        if (std::exchange(lastKey, key) != key) {
            kind = kinds_.insert(key).first;
        }
        if (kind == graph_.kinds.size()) {
            JointKind& added = graph_.kinds.emplace_back(
                jointBetween(first, b == Joint::ground ? nullptr : &second, face, materials_));
            added.key = key;
            if (holdsAnything) {
                added.tension = added.compression = std::numeric_limits<float>::max();
                added.ductility = {};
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

    /// A junction belongs to its beam if it has just one, and else to the earlier block.
    void joinToOtherParts(std::uint32_t index) {
        const Block& block = graph_.blocks[index];
        const bool isBeam = block.kind.part.isBeam();
        near_.clear();
        graph_.index.forEachInReachOf(block, [&](std::uint32_t other) {
            if (graph_.blocks[other].kind.part.isBeam() == isBeam ? other > index : isBeam) {
                near_.push_back(other);
            }
        });
        // The order of the search depends on which other parts there are.
        std::ranges::sort(near_);
        if (isBeam) {
            joinBeamTo(index, near_);
        } else if (!near_.empty()) {
            const Vec3 centre = block.centre();
            std::ranges::for_each(near_, [&](std::uint32_t other) { joinBlocksOfTwoParts(index, centre, other); });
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
        if (!foundation_.surroundings->hasParts()) {
            return;
        }
        for (const Block& other : foundation_.surroundings->joinedAcrossParts(block)) {
            if (graph_.index.at(other.cell) == BlockIndex::none) {
                const Vec3 way = (other.centre() - block.centre()) * block.kind.part->axes;
                const int axis = largestAxis(abs(way));
                join(index, Joint::ground, {axis, way[axis] < 0 ? -1 : 1}, true);
            }
        }
    }

    Structure& graph_;
    const MaterialTable& materials_;
    Foundation foundation_;
    std::pair<PartRef, std::uint64_t> lastGrid_{{}, gridDigestOf(*PartRef())};
    std::vector<std::uint64_t> digests_; ///< of the blocks, or 0 until one is needed
    std::vector<std::uint32_t> near_;
    KeyIndex kinds_;
    KeyIndex tried_; ///< the keys of junctions, with those that turned out to be none
    std::array<std::pair<std::uint64_t, std::uint32_t>, 3> lastKinds_{}; ///< by axis, with their keys
    KeyIndex chunks_;
    std::vector<double> ceilings_;
    std::size_t nextKnown_ = 0;
    std::vector<std::uint32_t> newKindOf_;
};

} // namespace

void Structure::findJoints(const MaterialTable& materials, const Foundation& foundation, const Progress* progress,
                           const KnownJoints* known) {
    joints.reserve((index.extents().size() > 1 ? 4 : 3) * blocks.size() + 8);
    JointFinder finder(*this, materials, foundation);
    for (std::uint32_t block = 0; block < blocks.size(); ++block) {
        throwIfCancelled(progress);
        if (known != nullptr && known->oldIndexOf[block] != BlockIndex::none) {
            finder.copyJointsOf(block, *known);
        } else {
            finder.findJointsOf(block);
        }
    }
    if (index.extents().size() > 1) {
        moveJointsToNodes(*this);
    }
}

} // namespace corbel

#include "engine/meshing/broken/break_shaper.h"

#include "engine/math/chance.h"
#include "engine/meshing/broken/fabric.h"
#include "engine/meshing/broken/fragment.h"

namespace corbel {
namespace {

constexpr double brickCourse = 0.0625; // these are as the patterns have them
constexpr double halfBrick = 0.125;
constexpr double boardWidth = 0.125;

Box boxFrom(const Block& block, const Cell& origin) {
    const Vec3 cell = block.kind.part->cell;
    return {Vec3(block.cell - origin) * cell, Vec3(block.cells().max - origin) * cell};
}

double& limitOf(Box& box, Face face) {
    return (face.sign > 0 ? box.max : box.min)[face.axis];
}

/// How a mineral fractures. All are shares of a block's size.
struct Fracture {
    double relief; ///< of a broken face
    double spall;  ///< how far a corner is knocked off along an edge
    double flake;  ///< the same into a face that is not broken, as a share of that
};

class BreakShaper {
public:
    BreakShaper(const BrokenBlock& broken, const Remnant& remnant, const Cell& origin, BlockMesh& mesh)
        : broken_(broken), material_(remnant.materials[broken.block.kind.material]),
          stood_(broken.block.cells().moved(remnant.home)), box_(boxFrom(broken.block, origin)),
          size_(std::min(1.0, box_.size()[largestAxis(box_.size())])),
          shape_(broken.block.kind.shape.isCube() ? nullptr : ShapeGeometry::of(broken.block.kind.shape)),
          chance_(Hasher().addEach(stood_.min)), mesh_(mesh) {}

    void run() {
        if (broken_.isRedrawn()) {
            addBody();
        }
        for (const Face face : allFaces) {
            if (broken_.isBrokenAt(face) && !broken_.isRedrawn()) {
                addBeamEnd(face);
            }
            if (broken_.isBrokenAt(face) && material_.physics.hasBars()) {
                addBars(face);
            }
        }
    }

private:
    void addBody() {
        switch (fabricOf(material_)) {
        case Fabric::Brickwork:
            addCourses();
            break;
        case Fabric::Timber:
            addBoards();
            break;
        case Fabric::Plaster:
            addFractured({0.16, 0.7, 0.22});
            break;
        case Fabric::Glass:
            addFractured({0.45, 0.9, 3});
            break;
        default:
            addFractured({0.26, 0.5, 0.8});
        }
    }

    /// From -1 to 1. Blocks that meet at this place of the whole get the same.
    [[nodiscard]] static double sharedChance(const Cell& place, int salt) {
        return Chance(Hasher().addEach(place).add(salt)).between(-1, 1);
    }
    [[nodiscard]] Cell cornerOf(Face face) const {
        Cell corner = stood_.min;
        corner[face.axis] = (face.sign > 0 ? stood_.max : stood_.min)[face.axis];
        return corner;
    }
    [[nodiscard]] MaterialId id() const { return broken_.block.kind.material; }

    /// The part of the block within `kept`. Only a cube can reach out of its own box.
    [[nodiscard]] Fragment fragmentIn(Box kept, unsigned freshSides) const {
        if (!shape_) {
            return {kept, freshSides};
        }
        Fragment fragment(box_, broken_.sides, *shape_);
        for (const Face face : allFaces) {
            fragment.cut(Vec3(limitOf(kept, face)), face.step(), (freshSides >> face.index() & 1) != 0);
        }
        return fragment;
    }

    /// Two planes through the face's corners, each of which has moved in or out as it has for the neighbours.
    void roughen(Face face, double depth, Fragment& fragment) const {
        std::array<Vec3, 4> corners{};
        for (std::size_t index = 0; index < corners.size(); ++index) {
            Int3 high = max(face.step(), 0);
            high[face.u()] = index == 1 || index == 2 ? 1 : 0;
            high[face.v()] = index >= 2 ? 1 : 0;
            corners[index] = box_.min + Vec3(high) * box_.size();
            corners[index][face.axis] += depth * sharedChance(stood_.min + high * stood_.size(), face.axis);
        }
        // The higher diagonal is the ridge.
        const std::size_t ridge =
            face.sign * (corners[0] + corners[2] - corners[1] - corners[3])[face.axis] > 0 ? 0 : 1;
        for (const std::size_t first : {ridge, ridge + 2}) {
            const Vec3& from = corners[first];
            fragment.cut(from,
                         cross(corners[(first + 1) % 4] - from, corners[(first + 2) % 4] - from) * (1.0 * face.sign));
        }
    }

    void knockOff(const Int3& high, const Fracture& fracture, Fragment& fragment) {
        const Vec3 outward(2 * high - 1);
        Vec3 lengths = (chance_.inCube() * 0.4 + 0.75) * (fracture.spall * size_);
        const double luck = chance_.between(0, 1);
        int broken = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const bool isBroken = broken_.isBrokenAt({axis, 2 * high[axis] - 1});
            broken += isBroken ? 1 : 0;
            lengths[axis] =
                isBroken ? std::min(lengths[axis], 0.8 * box_.size()[axis]) : lengths[axis] * fracture.flake;
        }
        if (luck < 0.4 * broken) {
            fragment.cut(box_.min + Vec3(high) * box_.size() - Vec3(outward.x * lengths.x, 0, 0), outward / lengths);
        }
    }

    void addFractured(const Fracture& fracture) {
        const Vec3 depths = min(box_.size(), size_) * fracture.relief;
        Box room = box_;
        for (const Face face : allFaces) {
            limitOf(room, face) += broken_.isBrokenAt(face) ? face.sign * depths[face.axis] : 0;
        }
        Fragment fragment = fragmentIn(room, broken_.sides);
        for (const Face face : allFaces) {
            if (broken_.isBrokenAt(face)) {
                roughen(face, depths[face.axis], fragment);
            }
        }
        IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& high) { knockOff(high, fracture, fragment); });
        fragment.addTo(mesh_, id());
    }

    /// How far some courses reach out of a side. Toward a broken top or bottom they rack back like stairs.
    [[nodiscard]] double toothOf(Face face, int course, double height) {
        const double width = box_.size()[face.axis];
        const double step = std::min(halfBrick, width / 4);
        const double teeth = std::round((width > cellSize ? 2.2 : 1.4) * sharedChance(cornerOf(face), course));
        const double exposed =
            std::max(broken_.isBrokenAt({1, 1}) ? height : 0, broken_.isBrokenAt({1, -1}) ? 1 - height : 0);
        const double racked = std::floor(exposed * exposed * chance_.between(0, 0.55) * width / step);
        return std::max(face.sign * teeth - racked, -std::floor(0.45 * width / step)) * step;
    }

    void addCourses() {
        const int courses = std::max(1, static_cast<int>(box_.size().y / brickCourse));
        const int fewest = courses > 8 ? 2 : 1;
        Chance runs(Hasher().add(stood_.min.y));
        for (int first = 0, end = 0; first < courses; first = end) {
            end = std::min(courses, first + fewest + static_cast<int>(runs.below(2)));
            Box slab = box_;
            slab.min.y += first * brickCourse;
            slab.max.y = box_.min.y + end * brickCourse;
            const bool isBare =
                (first == 0 && broken_.isBrokenAt({1, -1})) || (end == courses && broken_.isBrokenAt({1, 1}));
            unsigned fresh = broken_.sides | (first > 0 ? 1U << 2 : 0) | (end < courses ? 1U << 3 : 0);
            for (const Face face : {allFaces[0], allFaces[1], allFaces[4], allFaces[5]}) {
                if (broken_.isBrokenAt(face)) {
                    limitOf(slab, face) += face.sign * toothOf(face, first, (first + end) / (2.0 * courses));
                } else if (isBare && courses > 2 && slab.size()[face.axis] > 2 * halfBrick && chance_.happens(0.4)) {
                    limitOf(slab, face) -= face.sign * halfBrick;
                    fresh |= 1U << face.index();
                }
            }
            fragmentIn(slab, fresh).addTo(mesh_, id());
        }
    }

    /// A point on a face of `base`, which that tapers to.
    void addSpike(const Box& base, Face face, const Vec3& tip, MaterialId material) {
        std::array<Vec3f, 4> ring{};
        for (std::size_t index = 0; index < ring.size(); ++index) {
            ring[index] = face.sign > 0 ? base.max : base.min;
            ring[index][face.u()] = static_cast<float>((index == 1 || index == 2 ? base.max : base.min)[face.u()]);
            ring[index][face.v()] = static_cast<float>((index >= 2 ? base.max : base.min)[face.v()]);
        }
        for (std::size_t index = 0; index < ring.size(); ++index) {
            addFreshTriangle({ring[index], ring[(index + (face.sign > 0 ? 1 : 3)) % 4], tip}, material, mesh_);
        }
    }

    /// Covers a face of `box` with points of any length up to `longest`. `counts` is how many lie along each axis.
    void addSplinters(const Box& box, Face face, Int3 counts, double longest) {
        counts[face.axis] = 1;
        const Vec3 each = box.size() / Vec3(counts);
        IntBox{Int3(0), counts}.forEach([&](const Int3& place) {
            Box base{box.min + Vec3(place) * each, box.min + Vec3(place + 1) * each};
            const double reach = chance_.between(0.25, 1);
            Vec3 tip = base.centre() + chance_.inCube() * each * 0.6;
            tip[face.axis] = limitOf(base, face) + face.sign * reach * reach * longest;
            addSpike(base, face, tip, id());
        });
    }

    /// Each board snaps at a place of its own. Those of a floor lie side by side, and all others over each other.
    void addBoards() {
        const Vec3 extent = box_.size();
        const int stacked = extent.y < std::min(extent.x, extent.z) ? 2 : 1;
        const int boards = std::clamp(static_cast<int>(extent[stacked] / boardWidth), 1, 3);
        for (int index = 0; index < boards; ++index) {
            Box board = box_;
            board.min[stacked] += extent[stacked] * index / boards;
            board.max[stacked] = board.min[stacked] + extent[stacked] / boards;
            SmallVector<Face, 4> ends;
            for (const Face face : allFaces) {
                if (face.axis != stacked && broken_.isBrokenAt(face) && extent[face.axis] >= size_ / 2) {
                    const double snap = sharedChance(cornerOf(face), index) - 0.3 * face.sign;
                    limitOf(board, face) += 0.33 * std::min(extent[face.axis], 1.0) * snap;
                    ends.push_back(face);
                }
            }
            unsigned fresh = 0;
            for (const Face face : ends) {
                fresh |= 1U << face.index();
                if (!shape_) {
                    const int across = 3 - face.axis - stacked;
                    addSplinters(board, face, Int3(1) + axisStep(across, extent[across] > boardWidth ? 1 : 0),
                                 0.2 + 0.35 * size_);
                }
            }
            fragmentIn(board, fresh).addTo(mesh_, id());
        }
    }

    void addBeamEnd(Face face) {
        const BeamSection& section = broken_.block.kind.part->beam->section;
        const double thickness = std::sqrt(section.width * section.depth);
        const double share = section.profile == Profile::Round ? 0.38 : 0.5;
        const bool splinters = fabricOf(material_) == Fabric::Timber;
        if (!section.hasWall()) {
            addSplinters(Box::around(box_.centre(), box_.size() * Vec3(0.5, share, share)), face,
                         Int3(splinters ? 3 : 2), thickness * (splinters ? 3 : 0.7));
        }
    }

    /// Bent ends of the reinforcement.
    void addBars(Face face) {
        constexpr double radius = 0.018;
        for (int bars = chance_.rounded(broken_.isRedrawn() ? 2.4 * size_ : 4); bars > 0; --bars) {
            Vec3 root = box_.centre() + chance_.inCube() * box_.size() * 0.35;
            root[face.axis] = box_.centre()[face.axis] + face.sign * std::max(0.0, box_.size()[face.axis] / 2 - 0.3);
            const Vec3 way = Vec3(face.step()) + chance_.inCube() * 0.35;
            addSpike(Box::around(root, Vec3(radius)), face, root + way * chance_.between(0.6, 1.1), Steel);
        }
    }

    const BrokenBlock& broken_;
    const Material& material_;
    IntBox stood_;
    Box box_;
    double size_;
    std::shared_ptr<const ShapeGeometry> shape_; ///< null for a cube
    Chance chance_;
    BlockMesh& mesh_;
};

} // namespace

void addBrokenBlock(const BrokenBlock& broken, const Remnant& remnant, const Cell& origin, BlockMesh& mesh) {
    BreakShaper(broken, remnant, origin, mesh).run();
}

void addShards(const Block& pane, Face edge, int thinAxis, const Cell& origin, BlockMesh& mesh) {
    constexpr double widest = 0.25;
    Box box = boxFrom(pane, origin);
    const int along = 3 - edge.axis - thinAxis;
    Chance chance(Hasher().addEach(pane.cell).add(edge.index()));
    Vec3 from = box.centre();
    from[edge.axis] = limitOf(box, edge);
    from[along] = box.min[along];
    const int count = static_cast<int>(std::ceil(box.size()[along] / widest));
    for (int shard = 0; shard < count; ++shard) {
        const Vec3 to = from + Vec3(axisStep(along)) * (box.size()[along] / count);
        const double reach = chance.between(0.3, 1);
        const Vec3 tip = mix(from, to, chance.between(-0.3, 1.3)) - Vec3(edge.step()) * (0.5 * reach * reach);
        addFreshTriangle({from, to, tip}, pane.kind.material, mesh);
        addFreshTriangle({to, from, tip}, pane.kind.material, mesh);
        from = to;
    }
}

} // namespace corbel

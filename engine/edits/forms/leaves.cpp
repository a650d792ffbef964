#include "engine/edits/forms/leaves.h"

#include "engine/edits/shapes/frameworks.h"
#include "engine/edits/thing_edits.h"
#include "engine/level/things/hosts.h"
#include "engine/level/things/leaf.h"

namespace corbel {
namespace {

/// In metres.
constexpr double leafThickness = 0.04;
constexpr double playOfALeaf = 0.02;
constexpr double doorRecess = 0.125;
constexpr double shutterStandoff = 0.12; ///< clear of the frame's boards

/// The place of an opening's leaves, in its frame.
struct Doorway {
    explicit Doorway(const FormRecord& opening)
        : isDoor(opening.purpose == FormRecord::Purpose::Door), hole(opening.box()),
          outward(opening.spec.growth.opposite().step()), along(2 - opening.spec.growth.axis),
          width(hole.size()[along]), depth(hole.size()[2 - along]) {}

    /// Halfway up a jamb, in the plane of the leaves. `side` is 1 or -1.
    [[nodiscard]] Vec3 jambAt(int side) const {
        const double out = isDoor ? -std::min(doorRecess, depth / 2) : shutterStandoff;
        return hole.centre() + outward * (depth / 2 + out) + Vec3(axisStep(along, side)) * (width / 2);
    }
    [[nodiscard]] Vec3 wallAt(int side) const {
        return hole.centre() + outward * ((depth - fineCellSize) / 2) +
               Vec3(axisStep(along, side)) * ((width + fineCellSize) / 2);
    }
    /// Doors are shut, and shutters lie open against the wall.
    [[nodiscard]] Vec3 wayFrom(int side) const { return axisStep(along, isDoor ? -side : side); }
    [[nodiscard]] Vec3 pivotAt(int side) const { return jambAt(side) + wayFrom(side) * (isDoor ? leafThickness : 0); }
    /// In degrees. A door swings both ways, and a shutter away from the wall until it is shut.
    [[nodiscard]] std::array<double, 2> swingAt(int side) const {
        if (isDoor) {
            return swingOfADoor;
        }
        return cross(wayFrom(side), outward).y > 0 ? std::array{0.0, 180.0} : std::array{-180.0, 0.0};
    }

    bool isDoor;
    Box hole;
    Vec3 outward;
    int along;
    double width;
    double depth;
};

/// A slab with two ledges, and on a door a handle.
std::vector<BlockRun> leafFrom(const Doorway& doorway, int side, double width, const Frame& frame,
                               MaterialId material) {
    constexpr double ledgeDepth = 0.12;
    constexpr double inset = 0.08;
    const double height = doorway.hole.size().y - 2 * playOfALeaf;
    const Vec3 pivot = doorway.pivotAt(side);
    const Vec3 way = doorway.wayFrom(side);
    const auto member = [&](const Vec3& from, const Vec3& to, double depth, MaterialId own) {
        return segmentsOf({GridMove().point(from), GridMove().point(to), {leafThickness, depth}}, frame, own);
    };
    std::vector<BlockRun> runs{member(pivot, pivot + way * width, height, material)};
    for (const double up : {-0.3, 0.3}) {
        const Vec3 start = pivot + upward * (up * height) + doorway.outward * (leafThickness / 2);
        runs.push_back(member(start + way * inset, start + way * (width - inset), ledgeDepth, Logs));
    }
    if (doorway.isDoor) {
        Vec3 grip = pivot + way * (width - 1.5 * inset);
        grip.y = std::min(grip.y, doorway.hole.min.y + 1);
        runs.push_back(member(grip - doorway.outward * inset, grip + doorway.outward * inset, leafThickness, Steel));
    }
    return runs;
}

} // namespace

void hangLeaves(const FormRecord& opening, BuildingId house, MaterialId material, BlockEdit& edit) {
    const Doorway doorway(opening);
    const int count = doorway.isDoor && doorway.width <= widestSingleDoor ? 1 : 2;
    const double width = doorway.width / count - (doorway.isDoor ? leafThickness + playOfALeaf : 0);
    const GridMove inWorld{.frame = opening.part()->frame};
    if (width < narrowestLeaf || doorway.hole.size().y > limits::maxSection ||
        doorway.hole.size().y < 2 * narrowestLeaf || edit.level.buildings.depthOf(house) >= limits::ownerNesting) {
        return;
    }
    for (int side = -1; side < 2 * count - 2; side += 2) {
        const Vec3 wall = inWorld.point(doorway.wallAt(side));
        const std::vector<BlockRun> runs = leafFrom(doorway, side, width, inWorld.frame, material);
        const Result<BlockEdit> placed =
            placeBlocks(edit.level, runs, {}, doorway.isDoor ? Text::tr("Door") : Text::tr("Shutter"));
        if (!placed || !edit.level.blocks.holding(wall)) {
            continue;
        }
        edit.level = placed->level;
        placed->added.forEach([&](const Block& block) { edit.added.insert(block); });
        Building& leaf = edit.level.buildings.edit(edit.level.buildings.nextId() - 1);
        leaf.isLoose = true;
        leaf.owner = house;
        leaf.frame = inWorld.frame;
        // Without room for its hinge, the leaf just stands there.
        std::ignore =
            addLink({.type = LinkType::Hinge,
                     .ends = {wall, inWorld.point(doorway.pivotAt(side) + doorway.wayFrom(side) * fineCellSize)},
                     .pivot = inWorld.point(doorway.pivotAt(side)),
                     .axis = GridMove().point(inWorld.direction(upward)) + 0.0,
                     .limits = doorway.swingAt(side),
                     .strength = hingeStrength,
                     .owner = house},
                    edit);
    }
}

std::vector<Leaf> leavesOf(const FormRecord& opening, BuildingId house, const Level& level) {
    const Doorway doorway(opening);
    const Pose pose = opening.part()->frame.pose();
    const HostFinder hosts(level);
    std::vector<Leaf> leaves;
    level.links.forEach([&](LinkId id, const Link& link) {
        const auto isAt = [&](int side) {
            return distance(link.grip(0), pose.toWorld(doorway.pivotAt(side))) < playOfALeaf;
        };
        const auto ends = link.type == LinkType::Hinge && (isAt(-1) || isAt(1)) ? hosts.hostsOf(link) : std::nullopt;
        if (ends && !(*ends)[1].rubble && level.buildings[(*ends)[1].block.kind.building].owner == house) {
            leaves.push_back({(*ends)[1].block.kind.building, id, (*ends)[1].block.kind.material});
        }
    });
    return leaves;
}

} // namespace corbel

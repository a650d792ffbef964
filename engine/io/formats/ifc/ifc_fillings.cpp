#include "engine/io/formats/ifc/ifc_fillings.h"

#include "engine/blocks/parts/members.h"
#include "engine/level/things/leaf.h"

namespace corbel {

OpeningSheet::OpeningSheet(std::span<const ClosedMesh> solids, std::span<const ClosedMesh> opening, double thinnest)
    : pose(ownPoseOf(solids, true)), box(boundsOf(seenFrom(pose, solids))), through(largestAxis(-box.size())) {
    constexpr double thickest = 0.1;
    constexpr double widestTrim = 0.2;
    // A skylight comes down from its kerb onto the roof.
    double middle = (through == 1 ? box.min : box.centre())[through];
    if (const Box hole = boundsOf(seenFrom(pose, opening)); !hole.empty()) {
        // Several may share one opening, so only an edge that is near one of the hole's goes there.
        box.min = mix(box.min, hole.min, lessThan(abs(hole.min - box.min), Vec3(widestTrim)));
        box.max = mix(box.max, hole.max, lessThan(abs(hole.max - box.max), Vec3(widestTrim)));
        middle = std::clamp(middle, hole.min[through], hole.max[through]);
    }
    const double volume = volumeOf(solids);
    const double area = box.size()[(through + 1) % 3] * box.size()[(through + 2) % 3];
    const double thickness = std::round(std::clamp(area > 0 ? volume / area : 0, thinnest, thickest) * 1e3) / 1e3;
    box.min[through] = middle - thickness / 2;
    box.max[through] = middle + thickness / 2;
}

ClosedMesh OpeningSheet::sheet() const {
    ClosedMesh solid;
    for (const Face face : allFaces) {
        const auto cornerAt = [&](int u, int v) {
            const Vec3 way(face.step() + axisStep(face.u(), u * face.sign) + axisStep(face.v(), v));
            return pose.toWorld(box.centre() + way * box.size() / 2.0);
        };
        solid.push_back({cornerAt(-1, -1), cornerAt(1, -1), cornerAt(1, 1)});
        solid.push_back({cornerAt(-1, -1), cornerAt(1, 1), cornerAt(-1, 1)});
    }
    return solid;
}

bool OpeningSheet::hang(const Building& door, MaterialId material, Level& level) const {
    constexpr double play = 0.025; // m
    const Vec3 size = box.size();
    const int along = 2 - through;
    const int leaves = size[along] > widestSingleDoor ? 2 : 1;
    const double width = size[along] / leaves - size[through] - play;
    const BeamSection section{std::round(size[through] * 1e3) / 1e3, std::round((size.y - 2 * play) * 1e3) / 1e3};
    if (through == 1 || Frame::of(pose).isTilted() || width < narrowestLeaf || !section.isSound()) {
        return false;
    }
    int hung = 0;
    for (const int side : {-1, 1}) {
        const auto fromJamb = [&](double inward) {
            return GridMove().point(
                pose.toWorld(box.centre() + Vec3(axisStep(along, side)) * (size[along] / 2 - inward)));
        };
        const Vec3 jamb = fromJamb(-2 * joiningGap);
        const std::optional<Block> host = level.blocks.holding(jamb);
        const Vec3 pivot = fromJamb(size[through]);
        BlockRun leaf = segmentsOf({pivot, fromJamb(size[through] + width), section}, {}, material);
        if (hung == leaves || !host || level.buildings[host->kind.building].isLoose ||
            level.links.size() >= limits::links || level.blocks.firstInTheWayOf(leaf) ||
            level.blocks.holding(fromJamb(size[through] + width / 2))) {
            continue;
        }
        leaf.first.kind.building = level.buildings.add(door);
        level.buildings.edit(leaf.first.kind.building).isLoose = true;
        level.blocks.insert(leaf);
        level.links.add({.type = LinkType::Hinge,
                         .ends = {jamb, fromJamb(size[through] + width / 2)},
                         .pivot = pivot,
                         .limits = swingOfADoor,
                         .strength = hingeStrength,
                         .owner = door.owner});
        ++hung;
    }
    return hung > 0;
}

} // namespace corbel

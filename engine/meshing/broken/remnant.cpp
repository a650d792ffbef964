#include "engine/meshing/broken/remnant.h"

#include "engine/blocks/shape_geometry.h"
#include "engine/meshing/broken/fabric.h"

namespace corbel {
namespace {

bool isBonded(const BlockKind& own, const BlockKind& lost, const MaterialTable& materials) {
    const auto isMineral = [&](const BlockKind& kind) {
        const Fabric fabric = fabricOf(materials[kind.material]);
        return fabric != Fabric::Timber && fabric != Fabric::Glass;
    };
    const bool isAlike = fabricOf(materials[own.material]) == fabricOf(materials[lost.material]);
    return own.building == lost.building &&
           (isMineral(own) ? fabricOf(materials[lost.material]) != Fabric::Glass : isAlike);
}

bool hasRoundFacets(Shape shape) {
    const auto geometry = ShapeGeometry::of(shape);
    return geometry->flatFacets < geometry->facets.size();
}

} // namespace

BrokenBlock Remnant::brokenOf(const Block& block) const {
    const Material& material = materials[block.kind.material];
    if (fabricOf(material) == Fabric::Metal || material.look.isUnseen() || block.kind.building == noBuilding) {
        return {block};
    }
    unsigned sides = 0;
    for (const Face face : allFaces) {
        const IntBox beyond = block.cellsBeyond(face);
        const Cell middle = beyond.min + beyond.size() / 2;
        if (const auto lost = blocks.at(middle) ? std::nullopt : whole.at(middle + home);
            lost && isBonded(block.kind, lost->kind, materials)) {
            sides |= 1U << face.index();
        }
    }
    return {block, sides != 0 && !block.kind.shape.isCube() && hasRoundFacets(block.kind.shape) ? 0 : sides};
}

} // namespace corbel

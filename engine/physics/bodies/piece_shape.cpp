#include "engine/physics/bodies/piece_shape.h"

#include "engine/blocks/parts/flat_cut.h"
#include "engine/core/hash.h"

namespace corbel {
namespace {

Vec3 centreOfMass(const Block& block) {
    return block.centre() + centroidOf(block.kind);
}

/// About its own centre of mass, for a mass of one.
Mat3 ownInertia(const BlockKind& kind) {
    const double half = kind.size() / 2;
    Mat3 own = (kind.shape.isCube() ? Mat3(2.0 / 3) : ShapeGeometry::of(kind.shape)->inertia) * (half * half);
    if (kind.isSingleOfWorld()) {
        return own;
    }
    // Second moments grow with the square of a stretch. A prism has no products that involve its length.
    Vec3 spread = kind.extent() * kind.extent() / 12.0;
    if (!kind.shape.isCube()) {
        const Vec3 moments(own[0][0], own[1][1], own[2][2]);
        const Vec3 counts(kind.bundle.counts());
        spread = (dot(moments, Vec3(0.5)) - moments) * counts * counts;
    }
    for (int axis = 0; axis < 3; ++axis) {
        own[axis][axis] = spread[(axis + 1) % 3] + spread[(axis + 2) % 3];
    }
    return kind.part->axes * own * transpose(kind.part->axes);
}

Box boundsAlong(const Mat3& axes, const CompoundShape& solid) {
    Box bounds;
    for (const CompoundShape::Part& part : solid.parts) {
        bounds.include(part.placed(Vec3(0), transpose(axes)).bounds());
    }
    return bounds;
}

} // namespace

PieceShape::PieceShape(std::vector<Block> sortedBlocks, const MaterialTable& materials)
    : blocks(std::move(sortedBlocks)), count(countOf(blocks)) {
    for (const Block& block : blocks) {
        const double part = massOf(block.kind, materials);
        mass += part;
        centre += centreOfMass(block) * part;
        digest += digestOf(block, materials);
        const MaterialPhysics& material = materials[block.kind.material].physics;
        weakest = std::min({weakest, 1e6 * material.tensionLimit(), 1e6 * material.compressionLimit()});
        crushingForce += 1e6 * material.compressionLimit() * part / material.density;
        isChiselled = isChiselled || !block.kind.shape.isCube();
        isDuctile = isDuctile || material.isDuctile();
        const Vec3 extent = block.kind.extent();
        finest = std::min({finest, extent.x, extent.y, extent.z});
        leastFill =
            std::min(leastFill, block.kind.part.isBeam() ? block.kind.volume() / (extent.x * extent.y * extent.z) : 1);
    }
    centre /= mass;
    for (const Block& block : blocks) {
        const Vec3 arm = centreOfMass(block) - centre;
        inertia += (ownInertia(block.kind) + Mat3(lengthSquared(arm)) - outerProduct(arm, arm)) *
                   massOf(block.kind, materials);
    }
    inverseInertia = inverse(inertia);
    collider = CompoundShape(blocks, centre);
    box = collider.bounds;
    if (const PartRef part = typicalKind().part; part.isTurned()) {
        const auto volumeOf = [](const Box& bounds) { return bounds.size().x * bounds.size().y * bounds.size().z; };
        if (const Box own = boundsAlong(part->axes, collider); volumeOf(own) < volumeOf(box)) {
            boxAxes = part->axes;
            box = own;
        }
    }
    const Vec3 size = box.size();
    crushingForce /= std::min({size.x, size.y, size.z});
    radius = length(max(-box.min, box.max));
}

const Block& PieceShape::nearestBlock(const Vec3& point) const {
    return *std::ranges::min_element(blocks, {},
                                     [&](const Block& block) { return lengthSquared(block.centre() - point); });
}

std::uint64_t digestOf(const Block& block, const MaterialTable& materials) {
    const Material& material = materials[block.kind.material];
    const BlockKind& kind = block.kind;
    // Stored snapshots know their level by these digests, which take a bundle of boxes by its span alone.
    const std::uint64_t form = kind.bundle.isSingle() ? kind.shape.code() << 3 | kind.side
                                                      : ~keyOf(kind.span()) ^ (isBox(kind) ? 0 : kind.shape.code());
    return Hasher()
        .addEach(block.cell)
        .add(form)
        .add(material.physics.density)
        .add(material.physics.isUnbreakable ? -1 : material.physics.strength)
        .value();
}

} // namespace corbel

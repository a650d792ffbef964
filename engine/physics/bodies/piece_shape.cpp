#include "engine/physics/bodies/piece_shape.h"

#include "engine/core/hash.h"

namespace corbel {
namespace {

Vec3 centreOfMass(const Block& block) {
    const Shape shape = block.kind.shape;
    return block.centre() + (shape.isCube() ? Vec3(0) : ShapeGeometry::of(shape)->centroid * (block.kind.size() / 2));
}

/// About its own centre of mass, for a mass of one.
Mat3 ownInertia(const BlockKind& kind) {
    const double half = kind.size() / 2;
    return (kind.shape.isCube() ? Mat3(2.0 / 3) : ShapeGeometry::of(kind.shape)->inertia) * (half * half);
}

} // namespace

PieceShape::PieceShape(std::vector<Block> sortedBlocks, const MaterialTable& materials)
    : blocks(std::move(sortedBlocks)) {
    for (const Block& block : blocks) {
        const double part = massOf(block.kind, materials);
        mass += part;
        centre += centreOfMass(block) * part;
        digest += digestOf(block, materials);
        const MaterialPhysics& material = materials[block.kind.material].physics;
        weakest = std::min({weakest, 1e6 * material.tensionLimit(), 1e6 * material.compressionLimit()});
        crushingForce += 1e6 * material.compressionLimit() * part / material.density;
        isChiselled = isChiselled || !block.kind.shape.isCube();
        finest = std::min(finest, block.kind.size());
    }
    centre /= mass;
    for (const Block& block : blocks) {
        const Vec3 arm = centreOfMass(block) - centre;
        inertia += (ownInertia(block.kind) + Mat3(lengthSquared(arm)) - outerProduct(arm, arm)) *
                   massOf(block.kind, materials);
    }
    inverseInertia = inverse(inertia);
    collider = CompoundShape(blocks, centre);
    const Vec3 size = collider.bounds.size();
    crushingForce /= std::min({size.x, size.y, size.z});
    radius = length(max(-collider.bounds.min, collider.bounds.max));
}

const Block& PieceShape::nearestBlock(const Vec3& point) const {
    return *std::ranges::min_element(blocks, {},
                                     [&](const Block& block) { return lengthSquared(block.centre() - point); });
}

std::uint64_t digestOf(const Block& block, const MaterialTable& materials) {
    const Material& material = materials[block.kind.material];
    return Hasher()
        .addEach(block.cell)
        .add(block.kind.shape.code() << 3 | block.kind.side)
        .add(material.physics.density)
        .add(material.physics.isUnbreakable ? -1 : material.physics.strength)
        .value();
}

} // namespace corbel

#include "engine/runtime/aftermath/surroundings.h"

#include "engine/blocks/block_ray.h"
#include "engine/physics/collision/convex_ray.h"

namespace corbel {
namespace {

Box boxAlong(const Ray& ray, double reach) {
    return Box{ray.origin, ray.origin}.swept(ray.direction * reach);
}

} // namespace

const BoxTree& Surroundings::fallingTree() {
    constexpr double large = 2.5; // m of radius
    constexpr double slow = 1.5;  // m/s
    if (!tree_) {
        std::vector<Box> boxes;
        for (const PieceId id : state_.pieces.falling()) {
            if (const Piece& piece = state_.pieces[id];
                lengthSquared(piece.velocity) < slow * slow || piece.shape->radius > large) {
                falling_.push_back(id);
                boxes.push_back(piece.roughBounds());
            }
        }
        tree_.emplace(boxes);
    }
    return *tree_;
}

void Surroundings::castAtPiece(PieceId id, const Ray& ray, double& reach, std::optional<Hit>& nearest) const {
    const Piece& piece = state_.pieces[id];
    const Ray local{piece.pose.toLocal(ray.origin), conjugate(piece.pose.rotation) * ray.direction};
    const CompoundShape& shape = piece.shape->collider;
    shape.tree.forEachOverlap(boxAlong(local, reach), [&](std::uint32_t part) {
        if (const auto hit = castAtConvex(shape.parts[part].placed(Vec3(0), Mat3(1)), local, reach)) {
            reach = hit->distance;
            nearest = {reach, piece.pose.rotation * hit->normal, id};
        }
    });
}

std::optional<Surroundings::Hit> Surroundings::cast(const Ray& ray, double reach) {
    std::optional<Hit> nearest;
    if (const std::optional<BlockHit> hit = castAtBlocks(state_.standing, ray, reach)) {
        reach = hit->distance;
        nearest = {reach, hit->normal, standingBlocksId};
    }
    for (const PieceId id : state_.pieces.rubbleNear(boxAlong(ray, reach))) {
        castAtPiece(id, ray, reach, nearest);
    }
    fallingTree().forEachOverlap(boxAlong(ray, reach),
                                 [&](std::uint32_t index) { castAtPiece(falling_[index], ray, reach, nearest); });
    return nearest;
}

} // namespace corbel

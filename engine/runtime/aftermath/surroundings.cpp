#include "engine/runtime/aftermath/surroundings.h"

#include "engine/blocks/block_ray.h"
#include "engine/physics/collision/convex_ray.h"

namespace corbel {
namespace {

bool isLarge(const Piece& piece) {
    constexpr double radius = 2.5;
    return piece.shape->radius > radius;
}

Box boxAlong(const Ray& ray, double reach) {
    return Box{ray.origin, ray.origin}.swept(ray.direction * reach);
}

} // namespace

const BoxTree& Surroundings::slowTree() {
    constexpr double slow = 1.5; // m/s
    if (!tree_) {
        std::vector<Box> boxes;
        for (const PieceId id : state_.pieces.falling()) {
            if (const Piece& piece = state_.pieces[id];
                lengthSquared(piece.velocity) < slow * slow && !isLarge(piece)) {
                slow_.push_back(id);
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

std::optional<Surroundings::Hit> Surroundings::castAtWalls(const Ray& ray, double reach) {
    if (!large_) {
        std::ranges::copy_if(state_.pieces.falling(), std::back_inserter(large_.emplace()),
                             [&](PieceId id) { return isLarge(state_.pieces[id]); });
        std::ranges::transform(*large_, std::back_inserter(largeBounds_),
                               [&](PieceId id) { return state_.pieces[id].roughBounds(); });
    }
    std::optional<Hit> nearest;
    if (const std::optional<BlockHit> hit = castAtBlocks(state_.standing, ray, reach)) {
        reach = hit->distance;
        nearest = {reach, hit->normal, standingBlocksId};
    }
    const Box way = boxAlong(ray, reach);
    for (std::size_t index = 0; index < large_->size(); ++index) {
        if (largeBounds_[index].overlaps(way)) {
            castAtPiece((*large_)[index], ray, reach, nearest);
        }
    }
    return nearest;
}

std::optional<Surroundings::Hit> Surroundings::cast(const Ray& ray, double reach) {
    std::optional<Hit> nearest = castAtWalls(ray, reach);
    reach = nearest ? nearest->distance : reach;
    for (const PieceId id : state_.pieces.rubbleNear(boxAlong(ray, reach))) {
        castAtPiece(id, ray, reach, nearest);
    }
    slowTree().forEachOverlap(boxAlong(ray, reach),
                              [&](std::uint32_t index) { castAtPiece(slow_[index], ray, reach, nearest); });
    return nearest;
}

} // namespace corbel

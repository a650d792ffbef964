#include "engine/runtime/aftermath/surroundings.h"

#include "engine/blocks/block_ray.h"
#include "engine/physics/collision/convex_ray.h"

namespace corbel {
namespace {

bool isLarge(const Piece& piece) {
    constexpr double radius = 2.5;
    return piece.shape->radius > radius;
}

bool isSmallAndSlow(const Piece& piece) {
    constexpr double speed = 1.5;
    return lengthSquared(piece.velocity) < speed * speed && !isLarge(piece);
}

Box boxAlong(const Ray& ray, double reach) {
    return Box{ray.origin, ray.origin}.swept(ray.direction * reach);
}

} // namespace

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

void Surroundings::castAtFalling(std::optional<Index>& index, bool (*wanted)(const Piece&), const Ray& ray,
                                 double reach, std::optional<Hit>& nearest) const {
    if (!index) {
        std::vector<PieceId> ids;
        std::ranges::copy_if(state_.pieces.falling(), std::back_inserter(ids),
                             [&](PieceId id) { return wanted(state_.pieces[id]); });
        std::vector<Box> boxes(ids.size());
        std::ranges::transform(ids, boxes.begin(), [&](PieceId id) { return state_.pieces[id].roughBounds(); });
        index = {std::move(ids), BoxTree(boxes)};
    }
    reach = nearest ? nearest->distance : reach;
    const std::vector<PieceId>& ids = index->ids;
    index->tree.forEachOverlap(boxAlong(ray, reach),
                               [&](std::uint32_t found) { castAtPiece(ids[found], ray, reach, nearest); });
}

std::optional<Surroundings::Hit> Surroundings::castAtWalls(const Ray& ray, double reach) {
    std::optional<Hit> nearest;
    if (const std::optional<BlockHit> hit = castAtBlocks(state_.standing, ray, reach)) {
        nearest = {hit->distance, hit->normal, standingBlocksId};
    }
    castAtFalling(large_, isLarge, ray, reach, nearest);
    return nearest;
}

std::optional<Surroundings::Hit> Surroundings::cast(const Ray& ray, double reach) {
    std::optional<Hit> nearest = castAtWalls(ray, reach);
    castAtFalling(slow_, isSmallAndSlow, ray, reach, nearest);
    reach = nearest ? nearest->distance : reach;
    for (const PieceId id : state_.pieces.rubbleNear(boxAlong(ray, reach))) {
        castAtPiece(id, ray, reach, nearest);
    }
    return nearest;
}

} // namespace corbel

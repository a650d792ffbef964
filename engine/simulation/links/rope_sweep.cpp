#include "engine/simulation/links/rope_sweep.h"

#include "engine/blocks/block_ray.h"
#include "engine/physics/collision/convex_ray.h"

namespace corbel {
namespace {

/// How far from a solid a rope bends, so that its stretches are clear of it.
constexpr double ropeRadius = 0.02;

class RopeCaster {
public:
    struct Crossing {
        Vec3 point;
        Vec3 normal;
        double squareness; ///< 1 for a face that it meets head on
        Cell cell;
    };

    RopeCaster(PieceId holder, const PieceSet& pieces, StaticWorld& staticWorld)
        : holder_(holder), shape_(holder < standingBlocksId ? pieces[holder].shape.get() : nullptr),
          staticWorld_(staticWorld) {}

    /// Of the two places where it goes in and out, the one on the squarer face, since a grazed face blurs its edge.
    [[nodiscard]] std::optional<Crossing> crossingOf(const Vec3& from, const Vec3& to) const {
        const std::optional<Crossing> in = cast(from, to);
        const std::optional<Crossing> out = cast(to, from);
        return !in || (out && out->squareness > in->squareness) ? out : in;
    }

private:
    [[nodiscard]] std::optional<Crossing> cast(const Vec3& from, const Vec3& to) const {
        const Ray ray{from, directionOr(to - from, upward)};
        double reach = distance(from, to);
        std::optional<Crossing> found;
        const auto take = [&](const auto& hit) {
            if (hit) {
                reach = hit->distance;
                found = {ray.at(reach), hit->normal, -dot(hit->normal, ray.direction), Cell(0)};
            }
        };
        if (holder_ == groundId) {
            take(staticWorld_.ground().cast(ray, reach));
        } else if (shape_ == nullptr) {
            const std::optional<BlockHit> hit = castAtBlocks(staticWorld_.standing(), ray, reach);
            take(hit);
            if (found) {
                found->cell = hit->block.cell;
            }
        } else {
            const CompoundShape& solid = shape_->collider;
            solid.tree.forEachOverlap(
                Box{min(from, to), max(from, to)}.moved(-shape_->centre), [&](std::uint32_t part) {
                    take(castAtConvex(solid.parts[part].placed(shape_->centre, Mat3(1)), ray, reach));
                });
        }
        return found;
    }

    PieceId holder_;
    const PieceShape* shape_;
    StaticWorld& staticWorld_;
};

} // namespace

std::optional<RopeTouch> firstTouchOf(const RopeSweep& sweep, const std::array<double, 2>& clearances, PieceId holder,
                                      const PieceSet& pieces, StaticWorld& staticWorld) {
    constexpr int halvings = 10;
    constexpr double stride = fineCellSize / 2;
    constexpr double leastMove = 1e-7;
    const std::array moves{sweep.after[0] - sweep.before[0], sweep.after[1] - sweep.before[1]};
    const double furthest = std::max(length(moves[0]), length(moves[1]));
    const RopeCaster caster(holder, pieces, staticWorld);
    const auto crossingAt = [&](double time) {
        const Vec3 from = sweep.before[0] + moves[0] * time;
        const Vec3 to = sweep.before[1] + moves[1] * time;
        const Vec3 way = directionOr(to - from, upward);
        return distance(from, to) > clearances[0] + clearances[1]
                   ? caster.crossingOf(from + way * clearances[0], to - way * clearances[1])
                   : std::nullopt;
    };
    const int strides = furthest < leastMove ? 0 : 1 + floorToInt(furthest / stride);
    std::optional<RopeCaster::Crossing> crossing;
    double clear = 0;
    double blocked = 0;
    for (int step = 1; step <= strides && !crossing; ++step) {
        clear = std::exchange(blocked, static_cast<double>(step) / strides);
        crossing = crossingAt(blocked);
    }
    if (!crossing || crossingAt(0)) {
        return std::nullopt;
    }
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (clear + blocked) / 2;
        const std::optional<RopeCaster::Crossing> earlier = crossingAt(middle);
        crossing = earlier ? earlier : crossing;
        (earlier ? blocked : clear) = middle;
    }
    // It comes from outside, so that is the way back across itself.
    const Vec3 start = sweep.before[0] + moves[0] * blocked;
    const Vec3 span = sweep.before[1] + moves[1] * blocked - start;
    const Vec3 move = mix(moves[0], moves[1], distance(start, crossing->point) / length(span));
    const Vec3 back = directionOr(span * (dot(move, span) / lengthSquared(span)) - move, crossing->normal);
    const Vec3 outward = directionOr(crossing->normal + back, back);
    const Cell cell =
        holder < standingBlocksId ? pieces[holder].shape->nearestBlock(crossing->point).cell : crossing->cell;
    return RopeTouch{blocked, {holder, cell, crossing->point + outward * ropeRadius}, outward};
}

} // namespace corbel

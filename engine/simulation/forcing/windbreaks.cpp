#include "engine/simulation/forcing/windbreaks.h"

#include "engine/blocks/block_ray.h"
#include "engine/physics/collision/convex_ray.h"
#include "engine/physics/constants.h"

namespace corbel {
namespace {

/// By which a wake narrows, as behind a fence.
constexpr double wakeSlope = 0.2;

/// The share of its box that a solid covers, as seen along `way`.
double fillAlong(const Convex& solid, const Vec3& way) {
    if (solid.chiselled == nullptr) {
        return 1;
    }
    const Vec3 local = way * solid.axes / solid.half;
    double twiceCovered = 0;
    for (const Facet& facet : solid.chiselled->facets) {
        for (std::size_t corner = 2; corner < facet.corners.size(); ++corner) {
            const Vec3& first = facet.corners[0];
            twiceCovered +=
                std::abs(dot(cross(facet.corners[corner - 1] - first, facet.corners[corner] - first), local)) / 2;
        }
    }
    return twiceCovered / (8 * dot(abs(local), Vec3(1)));
}

} // namespace

Windbreaks::Windbreaks(const SimulationState& state, const Vec3& way)
    : standing_(state.standing), pieces_(state.pieces), way_(way) {
    std::vector<Box> bounds;
    pieces_.forEach([&](PieceId id, const Piece& piece) {
        ids_.push_back(id);
        bounds.push_back(piece.roughBounds());
    });
    tree_ = BoxTree(bounds);
    const Vec3 side = directionOr(cross(way, upward), Vec3(0, 0, 1)) * wakeSlope;
    edges_ = {normalize(side - way), normalize(-side - way), normalize(cross(side, way) - way)};
}

Box Windbreaks::upwindOf(const Box& box, const Vec3& way) {
    return box.swept(-way * reach).grown(wakeSlope * reach);
}

std::optional<double> Windbreaks::distanceAlong(const Ray& ray, double most) const {
    // Most rays end soon, and the box around a short stretch holds few pieces.
    constexpr double stretch = 4;
    std::optional<double> nearest;
    if (const std::optional<BlockHit> hit = castAtBlocks(standing_, ray, most)) {
        nearest = hit->distance;
    }
    for (int step = 0; step * stretch < nearest.value_or(most); ++step) {
        const Vec3 from = ray.at(step * stretch);
        const Box swept =
            Box{from, from}.swept(ray.direction * std::min(stretch, nearest.value_or(most) - step * stretch));
        tree_.forEachOverlap(swept, [&](std::uint32_t index) {
            const Piece& piece = pieces_[ids_[index]];
            const Mat3 axes = mat3_cast(piece.pose.rotation);
            const CompoundShape& shape = piece.shape->collider;
            shape.tree.forEachOverlap(
                swept.moved(-piece.pose.position).turned(transpose(axes)), [&](std::uint32_t part) {
                    const Convex solid = shape.parts[part].placed(piece.pose.position, axes);
                    if (const std::optional<ConvexHit> hit = castAtConvex(solid, ray, nearest.value_or(most))) {
                        nearest = hit->distance;
                    }
                });
        });
    }
    return nearest;
}

bool Windbreaks::isSheltered(const Vec3& at) const {
    const std::optional<double> ahead = distanceAlong({at, -way_}, reach);
    // Only what is about as near as that belongs to the same windbreak.
    return ahead && (*ahead < touchingGap ||
                     std::ranges::all_of(
                         edges_,
                         [&](const Vec3& edge) {
                             return distanceAlong({at, edge}, std::min(reach, 2 * *ahead + 1)).has_value();
                         }));
}

void Windbreaks::addOpenPatches(const Convex& solid, GroundField& ground, std::vector<Patch>& patches) const {
    constexpr double patchSide = 1;
    constexpr int mostAlongASide = 8;
    // A ray that starts inside a solid misses it.
    constexpr double depth = 1e-4;
    const Vec3 cosines = way_ * solid.axes;
    const double fill = fillAlong(solid, way_);
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(cosines[axis]) < 1e-3) {
            continue;
        }
        Int3 counts = clamp(floorToInt(solid.half * (2 / patchSide) + 0.5), 1, mostAlongASide);
        counts[axis] = 1;
        const Vec3 size = solid.half * 2.0 / Vec3(counts);
        const double area = size[(axis + 1) % 3] * size[(axis + 2) % 3] * std::abs(cosines[axis]) * fill;
        IntBox{Int3(0), counts}.forEach([&](const Int3& index) {
            Vec3 local = (Vec3(index) + 0.5) * size - solid.half;
            local[axis] = std::copysign(solid.half[axis] - depth, -cosines[axis]);
            const Vec3 at = solid.centre + solid.axes * local;
            if (!isSheltered(at) && ground.distanceAt(at).distance > 0 &&
                !(at.y < ground.terrain().water().value_or(at.y))) {
                patches.push_back({at, area});
            }
        });
    }
}

} // namespace corbel

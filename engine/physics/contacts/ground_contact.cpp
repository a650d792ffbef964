#include "engine/physics/contacts/ground_contact.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

/// Boxes are probed at every cell corner of their surface, in tiles of this many cells.
constexpr int tileSide = 8;
constexpr int maxManifoldsPerTile = 8;
/// The field's estimate of distance is trusted this far, so faster points are walked along their path.
constexpr double trustedDistance = 0.25;
/// Larger boxes are split before the field is asked, since they may hold far more air than solid.
constexpr double largestAsked = 24;

/// The middle of whatever lies furthest that way: a face, an edge or a point.
Vec3 surfacePointToward(const ShapeGeometry& geometry, const Int3& way) {
    const Vec3 nudge(1e-9, 2e-9, 3e-9);
    return (geometry.furthest(Vec3(way) + nudge) + geometry.furthest(Vec3(way) - nudge)) / 2.0;
}

class GroundCollider {
public:
    GroundCollider(const Collider& collider, GroundField& ground, std::vector<PartManifold>& found)
        : whole_(collider), solid_{.set = collider.set,
                                   .position = collider.position,
                                   .axes = collider.axes,
                                   .travel = collider.travel,
                                   .turn = collider.turn,
                                   .margin = collider.margin,
                                   .turnAngle = collider.turnAngle},
          ground_(ground), found_(found) {}

    void run() {
        for (part_ = 0; part_ < solid_.set->parts.size(); ++part_) {
            const CompoundShape::Part& part = solid_.set->parts[part_];
            const bool isTurned = part.grid.isTurned();
            solid_.axes = isTurned ? whole_.axes * part.grid->axes : whole_.axes;
            box_ = isTurned ? Box::around(part.box.centre() * part.grid->axes, part.half) : part.box;
            if (part.chiselled == nullptr) {
                if (const Box reach = solid_.reachOf(box_).moved(solid_.position);
                    !ground_.terrain().isLevelIn(reach)) {
                    cells_ = max(Int3(round(box_.size() / cellSize)), 1);
                    probeBox({Int3(0), cells_});
                } else if (reach.min.y <= 0) {
                    probeCorners(box_);
                }
            } else if (ceilingNear(box_)) {
                probeChiselled(whole_.convex(part_, solid_.position));
            }
        }
    }

private:
    struct Probe {
        ManifoldPoint point;
        Vec3 normal;
    };

    /// How high, relative to the solid, the ground that `local` may touch can be. Nothing if there is none.
    std::optional<double> ceilingNear(const Box& local) {
        const Box reach = solid_.reachOf(local).moved(solid_.position);
        const Vec3 size = local.size();
        if (size[largestAxis(size)] > largestAsked) {
            return std::numeric_limits<double>::max();
        }
        const double ceiling = ground_.ceilingIn(reach);
        return ceiling < reach.min.y ? std::nullopt : std::optional(ceiling - solid_.position.y);
    }

    /// The ground that a point meets first on its way, with the distance measured from where the point is now.
    GroundDistance groundAhead(const Vec3& point) {
        const Vec3 travel = solid_.travelAt(point);
        const int steps = std::min(64, floorToInt(length(travel) / trustedDistance));
        GroundDistance ahead = ground_.distanceAt(solid_.position + point);
        Vec3 walked(0);
        for (int step = 1; step <= steps && ahead.distance + dot(ahead.normal, travel) / steps > -1e-9; ++step) {
            walked = travel * (static_cast<double>(step) / steps);
            ahead = ground_.distanceAt(solid_.position + point + walked);
        }
        return {ahead.distance - dot(ahead.normal, walked), ahead.normal};
    }

    [[nodiscard]] double reachAt(const Vec3& point, const Vec3& normal) const {
        // The turn may stop as well as go on, so the travel alone counts too.
        const double closing = std::max({0.0, -dot(solid_.travelAt(point), normal), -dot(solid_.travel, normal)});
        return touchingGap + solid_.margin + closing;
    }

    void probe(const Vec3& point) {
        const auto [gap, normal] = groundAhead(point);
        if (gap <= reachAt(point, normal) && !isOnUpperFace(point, normal)) {
            probes_.push_back({{point, point - normal * gap, gap}, normal});
        }
    }

    /// Both faces of a thin box are within reach of the ground. A manifold keeps only four points, and on those of the
    /// upper face the box would sink in and rock for ever.
    [[nodiscard]] bool isOnUpperFace(const Vec3& point, const Vec3& normal) const {
        const Vec3 up = normal * solid_.axes;
        const int axis = largestAxis(abs(up));
        return box_.size()[axis] < 0.9 * fineCellSize && (point * solid_.axes - box_.centre())[axis] * up[axis] > 0;
    }

    void probeCorners(const Box& box) {
        SmallVector<ManifoldPoint, 8> corners;
        IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& bits) {
            const Vec3 corner = solid_.axes * (box.min + Vec3(bits) * box.size());
            if (const double gap = solid_.position.y + corner.y;
                gap <= reachAt(corner, upward) && !isOnUpperFace(corner, upward)) {
                corners.push_back({corner, corner - upward * gap, gap});
            }
        });
        if (!corners.empty()) {
            addManifold(GridHash()(Int3(0)), upward, spanOf(corners));
        }
    }

    void probeBox(const IntBox& range) {
        const Vec3 corner = box_.min;
        const Vec3 step = solid_.set->parts[part_].grid.isWorld() ? Vec3(cellSize) : box_.size() / Vec3(cells_);
        const Box tile{corner + Vec3(range.min) * step, corner + Vec3(range.max) * step};
        const bool interior = all(greaterThan(range.min, Int3(0))) && all(lessThan(range.max, cells_));
        const std::optional<double> ceiling = interior ? std::nullopt : ceilingNear(tile);
        if (!ceiling) {
            return;
        }
        const int axis = largestAxis(range.size());
        if (range.size()[axis] > tileSide) {
            IntBox low = range;
            IntBox high = range;
            low.max[axis] = high.min[axis] =
                range.min[axis] + (range.size()[axis] + tileSide) / (2 * tileSide) * tileSide;
            probeBox(low);
            probeBox(high);
            return;
        }
        const double highest = *ceiling + (tile.turned(solid_.axes).min.y - solid_.reachOf(tile).min.y);
        const Vec3 origin = solid_.axes * corner;
        const Mat3 steps(solid_.axes[0] * step.x, solid_.axes[1] * step.y, solid_.axes[2] * step.z);
        const Vec3 rise(steps[0].y, steps[1].y, steps[2].y);
        IntBox{range.min, range.max + 1}.forEach([&](const Int3& at) {
            if (origin.y + dot(rise, Vec3(at)) <= highest && (any(equal(at, Int3(0))) || any(equal(at, cells_)))) {
                probe(origin + steps * Vec3(at));
            }
        });
        groupProbes(GridHash()(range.min));
    }

    /// Asks the ground which way it faces under each corner of the cube, and probes what faces that way.
    void probeChiselled(const Convex& convex) {
        SmallVector<Vec3, 9> directions;
        const auto probeFrom = [&](const Vec3& start) {
            Vec3 normal = groundAhead(start).normal;
            for (int round = 0; round < 2; ++round) {
                normal = groundAhead(convex.furthest(-normal)).normal;
            }
            if (std::ranges::any_of(directions, [&](const Vec3& known) { return dot(known, normal) > 0.995; })) {
                return;
            }
            directions.push_back(normal);
            const Feature feature = featureToward(convex, -normal);
            probe(convex.furthest(-normal));
            for (const Vec3& corner : feature.corners) {
                probe(corner);
                probe((corner + feature.corners[feature.corners.size() / 2]) / 2.0);
            }
        };
        probeFrom(convex.centre);
        IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& bits) { probeFrom(convex.toWorld(Vec3(bits) * 1.2 - 0.6)); });
        // A spur of ground may press on a part that faces none of those ways. Only a true touch counts here, since
        // points that merely approach would make a ball bump as it rolls.
        IntBox{Int3(-1), Int3(2)}.forEach([&](const Int3& way) {
            const Vec3 point = convex.toWorld(surfacePointToward(*convex.chiselled, way));
            if (const auto [gap, normal] = ground_.distanceAt(solid_.position + point); gap < 0) {
                probes_.push_back({{point, point - normal * gap, gap}, normal});
            }
        });
        groupProbes(0);
    }

    /// Probes over one flat patch of ground make one manifold, deepest patch first.
    void groupProbes(std::uint64_t tile) {
        for (int made = 0; made < maxManifoldsPerTile && !probes_.empty(); ++made) {
            const Probe seed = std::ranges::min(probes_, {}, [](const Probe& probe) { return probe.point.gap; });
            patch_.clear();
            std::erase_if(probes_, [&](const Probe& probe) {
                const bool joins = dot(probe.normal, seed.normal) > 0.995 &&
                                   std::abs(dot(seed.normal, probe.point.onB - seed.point.onB)) < 0.005;
                if (joins) {
                    patch_.push_back(probe.point);
                }
                return joins;
            });
            addManifold(tile, seed.normal, patch_);
        }
        probes_.clear();
    }

    void addManifold(std::uint64_t tile, const Vec3& normal, std::span<const ManifoldPoint> points) {
        const Convex4 part = whole_.convex4(part_, splat(0));
        found_.push_back({part_, tile, part, part, {.normal = normal}});
        found_.back().manifold.keepBestOf(points);
    }

    const Collider& whole_;
    Collider solid_; ///< the same, but with the axes of the part in hand
    GroundField& ground_;
    std::vector<PartManifold>& found_;
    std::uint32_t part_ = 0;
    Box box_; ///< of that part, in those axes
    Int3 cells_{0};
    std::vector<Probe> probes_;
    std::vector<ManifoldPoint> patch_;
};

} // namespace

void collideWithGround(const Collider& collider, GroundField& ground, std::vector<PartManifold>& found) {
    const Box reach = collider.reach();
    const auto isSmall = [&] { return all(lessThanEqual(collider.set->bounds.size(), Vec3(largestAsked))); };
    const bool isClear =
        ground.terrain().isLevelIn(reach) ? reach.min.y > 0 : isSmall() && ground.ceilingIn(reach) < reach.min.y;
    if (!isClear) {
        GroundCollider(collider, ground, found).run();
    }
}

} // namespace corbel

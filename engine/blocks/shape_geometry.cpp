#include "engine/blocks/shape_geometry.h"

#include "engine/math/box.h"
#include "engine/math/trigonometry.h"

#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <shared_mutex>
#include <utility>

namespace corbel {
namespace {

constexpr double onPlane = 1e-9;

class FacetBuilder {
public:
    FacetBuilder(const ShapeForm& form, int steps) : form_(form) {
        for (int i = 0; i <= steps; ++i) {
            arc_.push_back(sineCosine(std::numbers::pi / 2 * i / steps));
        }
        for (const Face face : allFaces) {
            bounds_.push_back({.plane = {Vec3(face.step()), 1}, .side = face});
        }
        for (const CutPlane& cut : form.shape().planes()) {
            bounds_.push_back({.plane = cut.plane()});
        }
        for (const Cut cut : {Cut::Slope, Cut::Round}) {
            for (const Edge edge : allEdges) {
                if (form.shape().cutOf(edge) == cut) {
                    addEdge(edge, cut);
                }
            }
        }
        IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& bits) {
            if (form.isBallCorner(2 * bits - 1)) {
                addBallCorner(2 * bits - 1);
            }
        });
    }

    void build(ShapeGeometry& geometry) const {
        for (const Bound& bound : bounds_) {
            Facet facet{.plane = bound.plane, .corners = outline(bound), .side = bound.side};
            if (facet.corners.size() < 3) {
                continue;
            }
            for (const Vec3& corner : facet.corners) {
                facet.normals.push_back(bound.round ? roundNormal(*bound.round, corner) : bound.plane.normal);
            }
            geometry.facets.push_back(std::move(facet));
            geometry.flatFacets += bound.round ? 0 : 1;
        }
        geometry.facets.insert(geometry.facets.end(), ballFacets_.begin(), ballFacets_.end());
    }

private:
    /// A half-space that the solid lies in.
    struct Bound {
        Plane plane;
        std::optional<Face> side;
        std::optional<Int3> round; ///< the signs of the faces that it curves between
    };

    /// The change of t for a unit step along each axis toward `corner`, or 0 where its sign is.
    [[nodiscard]] Vec3 rates(const Int3& corner) const {
        Vec3 rate(0);
        for (int axis = 0; axis < 3; ++axis) {
            rate[axis] = corner[axis] == 0 ? 0 : corner[axis] / form_.span({axis, corner[axis]});
        }
        return rate;
    }

    [[nodiscard]] Vec3 roundNormal(const Int3& corner, const Vec3& point) const {
        return normalize((point - form_.pointAt(corner, Vec3(0))) * rates(corner) * rates(corner));
    }

    /// The plane through `t` whose normal, in terms of t, is `weight`.
    [[nodiscard]] Plane planeAt(const Int3& corner, const Vec3& t, const Vec3& weight) const {
        const Vec3 normal = normalize(weight * rates(corner));
        return {normal, dot(normal, form_.pointAt(corner, t))};
    }

    void addEdge(Edge edge, Cut cut) {
        const Int3 corner(edge.middle());
        const auto tAt = [&](const SineCosine& angle) {
            return abs(Vec3(edge.first().step())) * angle.cosine + abs(Vec3(edge.second().step())) * angle.sine;
        };
        // A slope is the one chord across the whole quarter.
        const std::size_t stride = cut == Cut::Slope ? arc_.size() - 1 : 1;
        for (std::size_t i = 0; i + 1 < arc_.size(); i += stride) {
            bounds_.push_back({.plane = planeAt(corner, tAt(arc_[i]), tAt(arc_[i]) + tAt(arc_[i + stride])),
                               .round = cut == Cut::Round ? std::optional(corner) : std::nullopt});
        }
    }

    /// Rings and meridians give flat quads, and meet the three round edges at their own corners.
    void addBallCorner(const Int3& corner) {
        const auto tAt = [&](std::size_t ring, std::size_t meridian) {
            return Vec3(arc_[ring].cosine * arc_[meridian].cosine, arc_[ring].sine,
                        arc_[ring].cosine * arc_[meridian].sine);
        };
        for (std::size_t ring = 0; ring + 1 < arc_.size(); ++ring) {
            for (std::size_t meridian = 0; meridian + 1 < arc_.size(); ++meridian) {
                std::vector<Vec3> ts{tAt(ring, meridian + 1), tAt(ring, meridian), tAt(ring + 1, meridian)};
                if (ring + 2 < arc_.size()) {
                    ts.push_back(tAt(ring + 1, meridian + 1));
                }
                Facet facet{.plane = planeAt(corner, ts[0], cross(ts[1] - ts[0], ts[2] - ts[0]))};
                if (corner.x * corner.y * corner.z < 0) {
                    std::ranges::reverse(ts);
                }
                for (const Vec3& t : ts) {
                    facet.corners.push_back(form_.pointAt(corner, t));
                    facet.normals.push_back(roundNormal(corner, facet.corners.back()));
                }
                ballFacets_.push_back(std::move(facet));
            }
        }
    }

    /// What all the other half-spaces leave of this one's plane.
    [[nodiscard]] std::vector<Vec3> outline(const Bound& bound) const {
        const Vec3 u = 4.0 * perpendicularTo(bound.plane.normal);
        const Vec3 v = cross(bound.plane.normal, u);
        std::array<Polygon, 2> buffers;
        std::size_t current = 0;
        for (const Vec3& offset : {u, v, -u, -v}) {
            buffers[0].push_back(bound.plane.normal * bound.plane.offset + offset);
        }
        const auto clip = [&](const Plane& plane) {
            clipPolygon(buffers[current], plane, onPlane, buffers[1 - current]);
            current = 1 - current;
        };
        for (const Bound& other : bounds_) {
            clip(other.plane);
        }
        for (const Facet& facet : ballFacets_) {
            clip(facet.plane);
        }
        return {buffers[current].begin(), buffers[current].end()};
    }

    const ShapeForm& form_;
    std::vector<SineCosine> arc_;
    std::vector<Bound> bounds_;
    std::vector<Facet> ballFacets_;
};

/// Sums the tetrahedra between the origin and each triangle of the surface.
void integrateMass(ShapeGeometry& geometry) {
    double volume = 0;
    Vec3 first(0);
    Mat3 second(0);
    for (const Facet& facet : geometry.facets) {
        for (std::size_t i = 2; i < facet.corners.size(); ++i) {
            const Mat3 corners(facet.corners[0], facet.corners[i - 1], facet.corners[i]);
            const double part = determinant(corners) / 6;
            const Vec3 sum = corners * Vec3(1);
            volume += part;
            first += sum * (part / 4);
            second += (corners * transpose(corners) + outerProduct(sum, sum)) * (part / 20);
        }
    }
    if (volume <= 0) {
        return;
    }
    geometry.volumeShare = volume / 8;
    geometry.centroid = first / volume;
    const Mat3 spread = second / volume - outerProduct(geometry.centroid, geometry.centroid);
    geometry.inertia = Mat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread;
}

std::size_t bytesOf(const ShapeGeometry& geometry) {
    std::size_t bytes =
        sizeof(geometry) + geometry.facets.capacity() * sizeof(Facet) + geometry.corners.capacity() * sizeof(Vec3);
    for (const Facet& facet : geometry.facets) {
        bytes += (facet.corners.capacity() + facet.normals.capacity()) * sizeof(Vec3) + 2 * alignof(std::max_align_t);
    }
    return bytes;
}

/// Two generations stand in for least-recently-used eviction, so that a hit needs no exclusive lock. When the young one
/// is full it becomes the old one, and what was not used since the last such turn is dropped.
class GeometryCache {
public:
    using Geometry = std::shared_ptr<const ShapeGeometry>;

    Geometry find(Shape shape) {
        Geometry geometry;
        {
            const std::shared_lock reading(mutex_);
            if (const auto found = young_.find(shape); found != young_.end()) {
                return found->second;
            }
            if (const auto found = old_.find(shape); found != old_.end()) {
                geometry = found->second;
            }
        }
        if (!geometry) {
            geometry = std::make_shared<const ShapeGeometry>(shape);
        }
        const std::unique_lock writing(mutex_);
        youngBytes_ += bytesOf(*geometry);
        if (youngBytes_ > ShapeGeometry::cacheBytes / 2) {
            old_ = std::exchange(young_, {});
            youngBytes_ = bytesOf(*geometry);
        }
        return young_.try_emplace(shape, geometry).first->second;
    }

private:
    std::shared_mutex mutex_;
    std::map<Shape, Geometry> young_;
    std::map<Shape, Geometry> old_;
    std::size_t youngBytes_ = 0;
};

} // namespace

ShapeGeometry::ShapeGeometry(Shape shape, int stepsPerQuarter) : form(shape) {
    FacetBuilder(form, stepsPerQuarter).build(*this);
    integrateMass(*this);
    for (const Facet& facet : std::span(facets).first(shape.hasPlanes() ? facets.size() : 0)) {
        for (const Vec3& corner : facet.corners) {
            if (std::ranges::none_of(corners, [&](const Vec3& known) { return distance(known, corner) < onPlane; })) {
                corners.push_back(corner);
            }
        }
    }
}

double volumeShareOf(Shape shape) {
    if (shape.hasPlanes()) {
        return ShapeGeometry::of(shape)->volumeShare;
    }
    // The core planes part a shape into eight boxes, each a stretched copy of a cube with only that corner's cuts.
    const ShapeForm form(shape);
    double share = 0;
    IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& bits) {
        const Int3 corner = 2 * bits - 1;
        const std::array<Cut, 3> cuts = form.cutsAt(corner);
        Shape alone;
        double box = 1;
        for (int axis = 0; axis < 3; ++axis) {
            alone = alone.with(Edge::between({(axis + 1) % 3, 1}, {(axis + 2) % 3, 1}), cuts[axis]);
            box *= form.span({axis, corner[axis]}) / 2;
        }
        share += box > 0 ? box * ShapeGeometry::of(alone)->volumeShare : 0;
    });
    return share;
}

std::shared_ptr<const ShapeGeometry> ShapeGeometry::of(Shape shape) {
    // Never destroyed: workers may still be meshing when the program ends.
    static auto& cache = *new GeometryCache;
    return cache.find(shape);
}

} // namespace corbel

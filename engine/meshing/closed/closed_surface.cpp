#include "engine/meshing/closed/closed_surface.h"

#include <unordered_map>

namespace corbel {
namespace {

/// Far above what rounding does to a double, and far below any feature of a block.
constexpr double weldingDistance = 1e-6;

/// Distinct points, found by place.
class WeldedPoints {
public:
    /// The known point that it all but coincides with, or else itself.
    Vec3 weld(const Vec3& point) {
        std::optional<Vec3> known;
        forEachNear(Box::around(point, Vec3(weldingDistance)), [&](const Vec3& other) {
            known = !known && lengthSquared(other - point) < weldingDistance * weldingDistance ? other : known;
        });
        if (!known) {
            buckets_[bucketOf(point)].push_back(point);
        }
        return known.value_or(point);
    }

    /// Those strictly between two of them, each with its share of the way, in order.
    void findBetween(const Vec3& from, const Vec3& to, std::vector<std::pair<double, Vec3>>& found) const {
        found.clear();
        const Vec3 way = to - from;
        forEachNear(Box{min(from, to), max(from, to)}.grown(weldingDistance), [&](const Vec3& point) {
            const double share = dot(point - from, way) / lengthSquared(way);
            if (share > 0 && share < 1 && point != to &&
                lengthSquared(from + way * share - point) < weldingDistance * weldingDistance) {
                found.emplace_back(share, point);
            }
        });
        std::ranges::sort(found, {}, &std::pair<double, Vec3>::first);
    }

private:
    /// Their borders lie off the block grid, so that an edge on it passes through one row of them.
    static Int3 bucketOf(const Vec3& point) { return floorToInt(point + 0.23); }

    template <class Visit>
    void forEachNear(const Box& box, const Visit& visit) const {
        IntBox{bucketOf(box.min), bucketOf(box.max) + 1}.forEach([&](const Int3& key) {
            if (const auto bucket = buckets_.find(key); bucket != buckets_.end()) {
                std::ranges::for_each(bucket->second, visit);
            }
        });
    }

    std::unordered_map<Int3, std::vector<Vec3>, GridHash> buckets_;
};

bool hasArea(std::span<const ClosedSurface::Corner> corners) {
    Vec3 twiceArea(0);
    double perimeter = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3& next = corners[(index + 1) % corners.size()].position;
        twiceArea += cross(corners[index].position - corners[0].position, next - corners[0].position);
        perimeter += distance(corners[index].position, next);
    }
    return length(twiceArea) > perimeter * weldingDistance / 2;
}

} // namespace

ClosedSurface stitched(const ClosedSurface& loose, std::span<const Vec3> morePoints) {
    WeldedPoints points;
    std::ranges::for_each(morePoints, [&](const Vec3& point) { points.weld(point); });
    std::vector<ClosedSurface::Corner> welded = loose.corners;
    std::vector<ClosedSurface::Face> faces;
    for (const ClosedSurface::Face& face : loose.faces) {
        if (const std::span corners = std::span(welded).subspan(face.first, face.count); hasArea(corners)) {
            std::ranges::for_each(
                corners, [&](ClosedSurface::Corner& corner) { corner.position = points.weld(corner.position); });
            faces.push_back(face);
        }
    }
    ClosedSurface whole;
    std::vector<std::pair<double, Vec3>> between;
    for (ClosedSurface::Face face : faces) {
        const std::span corners = std::span(welded).subspan(face.first, face.count);
        face.first = whole.corners.size();
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const ClosedSurface::Corner& from = corners[index];
            const ClosedSurface::Corner& to = corners[(index + 1) % corners.size()];
            if (from.position == to.position) {
                continue;
            }
            whole.corners.push_back(from);
            points.findBetween(from.position, to.position, between);
            for (const auto& [share, point] : between) {
                whole.corners.push_back({point, normalize(mix(from.normal, to.normal, share))});
                face.hasStraightCorners = true;
            }
        }
        face.count = whole.corners.size() - face.first;
        whole.faces.push_back(face);
    }
    return whole;
}

} // namespace corbel

#include "engine/meshing/broken/fragment.h"

namespace corbel {
namespace {

bool hasSide(unsigned sides, Face face) {
    return (sides >> face.index() & 1) != 0;
}

/// It rises with the angle from the x axis, from 0 to 4.
float pseudoAngle(float x, float y) {
    const float slope = x / std::max(std::abs(x) + std::abs(y), 1e-12F);
    return y < 0 ? 3 + slope : 1 - slope;
}

} // namespace

Fragment::Fragment(const Box& box, unsigned freshSides) {
    for (const Face face : allFaces) {
        Side& side = sides_.emplace_back(Side{{}, Vec3f(face.step()), hasSide(freshSides, face)});
        const auto [first, second] = face.sign > 0 ? std::pair(face.u(), face.v()) : std::pair(face.v(), face.u());
        for (const int corner : {0, 1, 3, 2}) {
            Vec3 at = face.sign > 0 ? box.max : box.min;
            at[first] = ((corner & 1) != 0 ? box.max : box.min)[first];
            at[second] = ((corner & 2) != 0 ? box.max : box.min)[second];
            side.corners.emplace_back(at);
        }
    }
}

Fragment::Fragment(const Box& box, unsigned freshSides, const ShapeGeometry& shape) : Fragment(box, freshSides) {
    for (const Facet& facet : shape.facets) {
        if (!facet.side) {
            cut(box.centre() + facet.corners[0] * box.size() / 2.0, facet.plane.normal / box.size(), false);
        }
    }
}

void Fragment::cut(const Vec3& point, const Vec3& normal, bool isFresh) {
    const Vec3f way(normalize(normal));
    const float offset = dot(way, Vec3f(point)) + 1e-5F;
    const auto isBeyond = [&](const Vec3f& corner) { return dot(way, corner) > offset; };
    Corners cap;
    for (Side& side : sides_) {
        if (std::none_of(side.corners.begin(), side.corners.end(), isBeyond)) {
            continue;
        }
        const Corners before = std::exchange(side.corners, {});
        Vec3f from = before.back();
        for (const Vec3f& to : before) {
            if (isBeyond(from) != isBeyond(to) && side.corners.size() < Corners::static_capacity) {
                side.corners.push_back(mix(from, to, (offset - dot(way, from)) / dot(way, to - from)));
                // Each edge leaves in one of its two faces.
                if (isBeyond(to) && cap.size() < Corners::static_capacity) {
                    cap.push_back(side.corners.back());
                }
            }
            if (!isBeyond(to) && side.corners.size() < Corners::static_capacity) {
                side.corners.push_back(to);
            }
            from = to;
        }
    }
    sides_.erase(std::remove_if(sides_.begin(), sides_.end(), [](const Side& side) { return side.corners.size() < 3; }),
                 sides_.end());
    if (cap.size() < 3 || sides_.size() == sides_.capacity()) {
        return;
    }
    const Vec3f middle = (cap[0] + cap[1] + cap[2]) / 3.0F;
    const Vec3f across(perpendicularTo(way));
    const Vec3f along = cross(way, across);
    const auto angleOf = [&](const Vec3f& at) {
        return pseudoAngle(dot(at - middle, across), dot(at - middle, along));
    };
    std::ranges::sort(std::span(cap.data(), cap.size()), {}, angleOf);
    sides_.push_back({cap, way, isFresh});
}

void Fragment::addTo(BlockMesh& mesh, MaterialId material) const {
    for (const Side& side : sides_) {
        addFacet(spanOf(side.corners), side.normal, material, side.isFresh, mesh);
    }
}

void addFacet(std::span<const Vec3f> corners, const Vec3f& normal, MaterialId material, bool isFresh, BlockMesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const glm::vec<3, std::int8_t> way(normal * 127.4F);
    for (const Vec3f& corner : corners) {
        mesh.vertices.push_back(
            {corner, {way.x, way.y, way.z}, isFresh ? BlockVertex::onFreshFacet : BlockVertex::onFlatFacet, material});
    }
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
    }
}

void addFreshTriangle(const std::array<Vec3f, 3>& corners, MaterialId material, BlockMesh& mesh) {
    addFacet(corners, directionOr(cross(corners[1] - corners[0], corners[2] - corners[0]), upward), material, true,
             mesh);
}

} // namespace corbel

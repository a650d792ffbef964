#include "editor/scene/sway/subdividing.h"

#include "engine/math/polygon.h"

namespace corbel {
namespace {

/// Adds the parts of a triangle that lie in one cell of the lattice each.
class TriangleCutter {
public:
    TriangleCutter(const std::array<BlockVertex, 3>& corners, double spacing, BlockMesh& mesh)
        : corners_(corners), spacing_(spacing), mesh_(mesh) {}

    void cut(Polygon rest, int axis = 0) {
        if (axis == 3) {
            add(rest);
            return;
        }
        const auto [low, high] = std::ranges::minmax(rest, {}, [&](const Vec3& corner) { return corner[axis]; });
        Polygon part;
        for (int line = floorToInt(low[axis] / spacing_ + 1e-4) + 1; line < high[axis] / spacing_ - 1e-4; ++line) {
            clipPolygon(rest, {axisStep(axis), line * spacing_}, 0, part);
            if (part.size() > 2) {
                cut(part, axis + 1);
            }
            clipPolygon(rest, {-axisStep(axis), -line * spacing_}, 0, part);
            std::swap(rest, part);
        }
        if (rest.size() > 2) {
            cut(std::move(rest), axis + 1);
        }
    }

private:
    void add(const Polygon& polygon) {
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (const Vec3& place : polygon) {
            // A round beam is cut along its length, so the nearest edge's normal serves.
            BlockVertex vertex = std::ranges::min(corners_, {}, [&](const BlockVertex& corner) {
                return lengthSquared((Vec3(corner.position) - place) * Vec3(1e-3, 1, 1));
            });
            vertex.position = place;
            vertex.corner = std::min(vertex.corner, BlockVertex::onFlatFacet);
            mesh_.vertices.push_back(vertex);
        }
        for (std::uint32_t corner = 2; corner < polygon.size(); ++corner) {
            mesh_.indices.insert(mesh_.indices.end(), {first, first + corner - 1, first + corner});
        }
    }

    std::array<BlockVertex, 3> corners_;
    double spacing_;
    BlockMesh& mesh_;
};

} // namespace

BlockMesh subdivided(const BlockMesh& mesh, double spacing) {
    BlockMesh fine{mesh.vertices};
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const std::span indices = std::span(mesh.indices).subspan(first, 3);
        const std::array corners{mesh.vertices[indices[0]], mesh.vertices[indices[1]], mesh.vertices[indices[2]]};
        Box around;
        std::ranges::for_each(corners, [&](const BlockVertex& corner) { around.include(Vec3(corner.position)); });
        if (all(lessThanEqual(around.size(), Vec3(1.001 * spacing)))) {
            fine.indices.insert(fine.indices.end(), indices.begin(), indices.end());
        } else {
            TriangleCutter(corners, spacing, fine).cut({corners[0].position, corners[1].position, corners[2].position});
        }
    }
    return fine;
}

} // namespace corbel

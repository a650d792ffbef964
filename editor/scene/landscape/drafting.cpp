#include "editor/scene/landscape/drafting.h"

#include "editor/tools/tool.h"
#include "engine/looks/sky_colors.h"
#include "engine/math/polygon.h"

namespace corbel {
namespace {

using Segment = std::array<Vec3, 2>;

/// Where a triangle crosses a plane.
std::optional<Segment> crossingOf(const std::array<Vec3, 3>& corners, const Plane& plane) {
    Segment ends{};
    std::size_t found = 0;
    for (std::size_t index = 0; index < 3; ++index) {
        const Vec3& from = corners[index];
        const Vec3& to = corners[(index + 1) % 3];
        if (const std::array heights{plane.heightOf(from), plane.heightOf(to)}; (heights[0] < 0) != (heights[1] < 0)) {
            ends[found++] = mix(from, to, heights[0] / (heights[0] - heights[1]));
        }
    }
    return found == 2 ? std::optional(ends) : std::nullopt;
}

std::vector<Segment> sectionOf(const std::vector<TerrainDraw>& terrain, const Plane& plane, const Box& around) {
    std::vector<Segment> section;
    for (const auto& [mesh, origin, withSkirt] : terrain) {
        for (const TerrainPatch& patch : mesh->patches) {
            const bool crosses = patch.firstIndex < mesh->surfaceIndices && patch.bounds.overlaps(around);
            for (std::size_t first = patch.firstIndex; crosses && first < patch.firstIndex + patch.indexCount;
                 first += 3) {
                std::array<Vec3, 3> corners{};
                for (std::size_t corner = 0; corner < 3; ++corner) {
                    corners[corner] = origin + Vec3(mesh->vertices[mesh->indices[first + corner]].position);
                }
                if (const std::optional<Segment> segment = crossingOf(corners, plane)) {
                    section.push_back(*segment);
                }
            }
        }
    }
    return section;
}

/// Fills from a segment down to `bottom`.
void addCurtain(const Segment& top, double bottom, std::uint32_t color, PropMesh& mesh) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& end : top) {
        for (const double height : {end.y, std::min(end.y, bottom)}) {
            mesh.vertices.push_back({{end.x, height, end.z}, Vec3f(0), {}, linearColorOf(color)});
            mesh.bounds.include(mesh.vertices.back().position);
        }
    }
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
}

void replaceGroundBySection(Picture& picture) {
    const Camera& camera = picture.camera;
    const Vec3 forward = withoutNoise(camera.forward());
    const Vec3 focus = camera.eye + forward * draftingDistance;
    const Vec3 half = withoutNoise(camera.right()) * (2 * camera.orthographicHeight);
    const double bottom = -camera.orthographicHeight;
    auto mesh = std::make_shared<PropMesh>();
    for (const auto& [from, to] :
         sectionOf(picture.terrain, {forward, dot(forward, focus)}, columnThrough(Box::around(focus, abs(half))))) {
        addCurtain({from - focus, to - focus}, bottom, 0x5b5044, *mesh);
        picture.lines.push_back({from, to, 0x8fbf6a, 1, 2, true});
    }
    if (picture.water) {
        const Vec3 level = upward * (*picture.water - focus.y) + 4.0 * forward;
        addCurtain({level - half, level + half}, bottom, 0x3f7fa8, *mesh);
    }
    mesh->parts = {{.indexCount = mesh->indices.size()}};
    if (!mesh->indices.empty()) {
        picture.props.push_back({.mesh = mesh, .pose = {focus + forward * aimingReach}, .isMarker = true});
    }
    picture.terrain.clear();
    picture.plants = {};
    picture.water.reset();
}

} // namespace

void makeDrafting(Picture& picture) {
    picture.backdrop = 0x262b36;

    picture.skyLight.reset();
    picture.exposure = 1;
    // The sun is over the viewer's left shoulder.
    picture.environment = {.sun = {215 - glm::degrees(picture.camera.yaw), 42}, .sky = Sky::Day};
    if (picture.camera.pitch == 0) {
        replaceGroundBySection(picture);
    }
}

} // namespace corbel

#include "engine/io/formats/mesh/mesh_grid.h"

#include "engine/io/formats/importing/solids.h"
#include "engine/io/formats/mesh/mesh_survey.h"
#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

/// In metres: what level rays pass through between one face and the next that looks the other way.
struct MeshSpans {
    std::vector<double> solid;
    std::vector<double> open;
    double rays = 0; ///< that meet anything

    void addAlong(int axis, const PropMesh& mesh, const Box& bounds, double scale) {
        constexpr double raysASide = 160;
        const double spacing = bounds.size()[largestAxis(bounds.size())] / raysASide;
        std::map<std::pair<int, int>, std::vector<std::pair<double, bool>>> hits;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            Triangle triangle = triangleAt(mesh, first);
            std::ranges::for_each(triangle, [&](Vec3& corner) { corner -= bounds.min; });
            // A ray that grazes a face says nothing of what is behind it.
            if (const Vec3 area = areaOf(triangle); std::abs(area[axis]) > 0.9 * length(area)) {
                forEachCrossing(triangle, axis, spacing, [&](int u, int v, double at) {
                    hits[{u, v}].emplace_back(at * scale, area[axis] < 0);
                });
            }
        }
        for (auto& [ray, own] : hits) {
            std::sort(own.begin(), own.end());
            for (std::size_t index = 1; index < own.size(); ++index) {
                if (own[index - 1].second != own[index].second) {
                    (own[index].second ? open : solid).push_back(own[index].first - own[index - 1].first);
                }
            }
        }
        rays += static_cast<double>(hits.size());
    }

    /// For each ray.
    [[nodiscard]] double countOf(std::span<const double> spans, double least, double most) const {
        return static_cast<double>(
                   std::ranges::count_if(spans, [&](double span) { return least < span && span < most; })) /
               std::max(rays, 1.0);
    }
};

} // namespace

double yawOfWalls(const PropMesh& mesh) {
    constexpr double leastShare = 0.45;
    constexpr double slightest = 0.3;
    std::vector<std::pair<double, double>> walls;
    std::array<double, 90> byDegree{};
    double all = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        if (const Vec3 area = areaOf(triangleAt(mesh, first)); std::abs(area.y) < 0.1 * length(area)) {
            walls.emplace_back(std::remainder(glm::degrees(arcTangent(area.x, area.z)), 90), length(area));
            byDegree[floorToInt(walls.back().first + 90.5) % 90] += length(area);
            all += length(area);
        }
    }
    const auto commonest = static_cast<double>(std::ranges::max_element(byDegree) - byDegree.begin());
    double along = 0;
    double moment = 0;
    for (const auto& [yaw, area] : walls) {
        if (const double apart = std::remainder(yaw - commonest, 90); std::abs(apart) <= 1) {
            along += area;
            moment += area * apart;
        }
    }
    const double yaw = along > leastShare * all ? std::remainder(commonest + moment / along, 90) : 0;
    return std::abs(yaw) < slightest ? 0 : std::round(yaw * 1e3) / 1e3;
}

double blockSizeFor(const PropMesh& mesh, const Box& bounds, double scale) {
    // More cells than this would make a level that is slow to solve.
    constexpr double mostCells = 400'000;
    // In metres. Less than these is a pane, and a gap that nobody looks through.
    constexpr double thinnestWall = 0.04;
    constexpr double narrowestOpening = 0.4;
    MeshSpans spans;
    spans.addAlong(0, mesh, bounds, scale);
    spans.addAlong(2, mesh, bounds, scale);
    const double surface = surfaceOf(mesh) * scale * scale;
    double size = cellSize;
    // A wall takes each cell that it touches, and so does each jamb. A reveal has little area, so a few rays count.
    while (size > fineCellSize && 4 * surface / (size * size) <= mostCells &&
           (spans.countOf(spans.solid, thinnestWall, 0.9 * size) > 0.5 ||
            spans.countOf(spans.open, narrowestOpening, 2.5 * size) > 0.02)) {
        size /= 2;
    }
    return size;
}

} // namespace corbel

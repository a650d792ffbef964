#include "engine/meshing/ground_cover.h"

#include "engine/core/hash.h"

#include <ranges>

namespace corbel {
namespace {

struct ScatterRule {
    double spacing;    ///< of its grid, in metres
    int coarsestLevel; ///< of the chunks that have it
    float minUpward;   ///< the y of the normal of the steepest ground that it holds on
};
constexpr std::array<ScatterRule, scatterTypeNames.size()> scatterRules{
    {{0.5, 0, 0.78F}, {0.7, 0, 0.8F}, {2, 1, 0.6F}, {4.5, 4, 0.76F}}};

class Scatterer {
public:
    Scatterer(const Terrain& terrain, const TerrainChunk& chunk, ScatterType type,
              std::vector<const ScatterArea*> areas)
        : type_(type), rule_(scatterRules[static_cast<std::size_t>(type)]), corner_(chunk.corner()),
          water_(terrain.water()), areas_(std::move(areas)) {
        for (const ScatterArea* area : areas_) {
            reach_.include(area->reach());
        }
    }

    void scatterOn(const std::array<const TerrainVertex*, 3>& triangle, std::vector<Plant>& plants) const {
        const Vec3 first = corner_ + Vec3(triangle[0]->position);
        const Vec3 u(triangle[1]->position - triangle[0]->position);
        const Vec3 v(triangle[2]->position - triangle[0]->position);
        const double area = cross(u, v).y;
        const Box bounds = Box{first, first}.swept(min(u, v)).swept(max(u, v));
        if (area < 1e-6 || !bounds.overlaps(reach_)) {
            return;
        }
        IntBox places = gridCover(bounds, rule_.spacing);
        places.min.y = 0;
        places.max.y = 1;
        places.forEach([&](const Int3& place) {
            const std::uint64_t bits = Hasher().add(static_cast<int>(type_)).add(place.x).add(place.z).value();
            const auto chance = [&](int byte) { return (static_cast<double>(bits >> (8 * byte) & 0xff) + 0.5) / 256; };
            // The odd factors keep it off the edges of level ground's triangles, where two would have it.
            const Vec3 offset =
                (Vec3(place) + Vec3(0.80317 * chance(0), 0, 0.79741 * chance(1))) * rule_.spacing - first;
            const double alongU = cross(offset, v).y / area;
            const double alongV = cross(u, offset).y / area;
            if (alongU < 0 || alongV < 0 || alongU + alongV > 1) {
                return;
            }
            const Vec3 point = first + u * alongU + v * alongV;
            const TerrainVertex& nearest = *triangle[largestAxis(Vec3(1 - alongU - alongV, alongU, alongV))];
            if (suits(nearest, point.y) && chance(2) < densityAt(point, chance(3))) {
                plants.push_back({point - corner_, type_, static_cast<std::uint32_t>(bits >> 32)});
            }
        });
    }

private:
    /// `fray` draws the rim in a little for each place, so that no area ends in a clean circle.
    [[nodiscard]] double densityAt(const Vec3& point, double fray) const {
        for (const ScatterArea* area : std::views::reverse(areas_)) {
            const double radius = area->radius * (area->density > 0 ? 1 - 0.25 * fray : 1);
            if (lengthSquared((point - area->at) * Vec3(1, 0, 1)) < radius * radius) {
                return area->density;
            }
        }
        return 0;
    }

    [[nodiscard]] bool suits(const TerrainVertex& ground, double height) const {
        using enum GroundType;
        constexpr int much = 80;
        const auto paint = [&](GroundType type) { return int{ground.paint[static_cast<std::size_t>(type)]}; };
        if (ground.normal.y < rule_.minUpward || paint(Gravel) + paint(Paving) > much) {
            return false;
        }
        if (type_ == ScatterType::Stones) {
            return true;
        }
        if (ground.skyLight < 0.9F || (water_ && height < *water_ + 0.1) || paint(Rock) + paint(Sand) > much) {
            return false;
        }
        const bool isDug = ground.depth > 0.25F && paint(Grass) < 2 * much;
        return type_ == ScatterType::Trees || (!isDug && paint(Soil) + paint(Snow) <= much);
    }

    ScatterType type_;
    ScatterRule rule_;
    Vec3 corner_;
    std::optional<double> water_;
    std::vector<const ScatterArea*> areas_;
    Box reach_;
};

} // namespace

std::vector<Plant> scatterOver(const TerrainMesh& mesh, const Terrain& terrain, const TerrainChunk& chunk) {
    std::array<std::vector<const ScatterArea*>, scatterRules.size()> areas;
    for (const std::uint32_t id : terrain.scatterIn(chunk.reach())) {
        const ScatterArea& area = terrain.scatter()[id];
        areas[static_cast<std::size_t>(area.type)].push_back(&area);
    }
    std::vector<Plant> plants;
    for (std::size_t type = 0; type < areas.size(); ++type) {
        if (areas[type].empty() || chunk.level > scatterRules[type].coarsestLevel) {
            continue;
        }
        const Scatterer scatterer(terrain, chunk, static_cast<ScatterType>(type), std::move(areas[type]));
        for (std::size_t first = 0; first < mesh.surfaceIndices; first += 3) {
            const auto corner = [&](std::size_t index) { return &mesh.vertices[mesh.indices[first + index]]; };
            scatterer.scatterOn({corner(0), corner(1), corner(2)}, plants);
        }
    }
    return plants;
}

} // namespace corbel

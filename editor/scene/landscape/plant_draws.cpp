#include "editor/scene/landscape/plant_draws.h"

#include "engine/looks/plant_looks.h"

namespace corbel {
namespace {

/// By `ScatterType`: up to this distance all are drawn on `low`. Beyond it they thin out, and at thrice it they end.
constexpr std::array<double, scatterTypeNames.size()> fullRanges{11, 22, 45, 260};

void addPlant(const Plant& plant, const Vec3& place, bool isHigh, Picture& picture) {
    const Vec3 fromEye = place - picture.camera.eye;
    const double range = picture.camera.isFlat() ? picture.camera.orthographicHeight / 2 : length(fromEye);
    const double full = fullRanges[static_cast<std::size_t>(plant.type)] * (isHigh ? 2.5 : 1);
    // Each has its own last distance, and shrinks away before it, so that none pops.
    const double last = full * std::min(3.0, 1.2 / std::sqrt(chanceOf(plant, 0)));
    if (range >= last) {
        return;
    }
    const int detail = (range > (isHigh ? 70 : 16) ? 1 : 0) + (range > (isHigh ? 220 : 60) ? 1 : 0);
    const PlantLook look = lookOf(plant, place, detail);
    picture.plants[static_cast<std::size_t>(look.model)].push_back(
        {fromEye, static_cast<float>(look.size * std::min(1.0, 6 * (1 - range / last))), look.tint, look.turn});
}

} // namespace

void PlantDraws::add(const BlockGrid& built, Quality quality, Picture& picture) {
    auto earlier = std::exchange(growing_, {});
    if (!std::exchange(built_, built).sameAs(built)) {
        earlier.clear();
    }
    for (const TerrainDraw& draw : picture.terrain) {
        if (draw.mesh->plants.empty()) {
            continue;
        }
        Growing& growing = growing_[draw.mesh.get()] = std::move(earlier[draw.mesh.get()]);
        if (!std::exchange(growing.mesh, draw.mesh)) {
            std::ranges::copy_if(draw.mesh->plants, std::back_inserter(growing.plants), [&](const Plant& plant) {
                return hasRoom(plant, draw.origin + Vec3(plant.position), built);
            });
        }
        for (const Plant& plant : growing.plants) {
            addPlant(plant, draw.origin + Vec3(plant.position), quality == Quality::High, picture);
        }
    }
}

} // namespace corbel

#include "engine/looks/plant_looks.h"

#include "engine/looks/sky_colors.h"

namespace corbel {
namespace {

/// Kinds grow in drifts some tens of metres across. From 0 to 1.
double driftAt(const Vec3& place, double metres) {
    const Vec3 at = place / metres;
    return 0.5 + 0.25 * (std::sin(at.x + 1.7 * std::sin(0.6 * at.z)) + std::sin(1.3 * at.z + std::cos(0.8 * at.x)));
}

PlantLook treeLookOf(const Plant& plant, const Vec3& place, int detail) {
    const bool isFir = driftAt(place, 22) + 0.5 * (chanceOf(plant, 3) - 0.5) + place.y / 150 > 0.66;
    const auto model =
        static_cast<PlantModel>(static_cast<int>(isFir ? PlantModel::FirFine : PlantModel::OakFine) + detail);
    const double hue = chanceOf(plant, 2);
    if (isFir) {
        return {model, 6.5 + 5 * chanceOf(plant, 1), mix(linearColorOf(0x2f5a40), linearColorOf(0x4a7546), hue)};
    }
    return {model, 5 + 3.5 * chanceOf(plant, 1),
            hue > 0.94 ? linearColorOf(0xc2a544) : mix(linearColorOf(0x4b8040), linearColorOf(0x8fae4a), hue)};
}

PlantLook smallLookOf(const Plant& plant, const Vec3& place) {
    constexpr std::array blossoms{0xf7f3e8U, 0xfad545U, 0xe2503cU, 0x9b86e8U};
    const double size = chanceOf(plant, 1);
    switch (plant.type) {
    case ScatterType::Grass:
        return {PlantModel::Tuft, 0.36 + 0.26 * size, Vec3(0.8 + 0.4 * chanceOf(plant, 2), 1, 0.9)};
    case ScatterType::Flowers:
        return {
            PlantModel::Flower, 0.4 + 0.2 * size,
            linearColorOf(blossoms[floorToInt(4 * driftAt(place, 3) + 1.2 * chanceOf(plant, 2)) % blossoms.size()])};
    default:
        return {PlantModel::Stone, 0.2 + 0.95 * size * size * size,
                mix(linearColorOf(0x83858a), linearColorOf(0xaaa59a), chanceOf(plant, 2))};
    }
}

} // namespace

double chanceOf(const Plant& plant, int byte) {
    return (static_cast<double>(plant.seed >> (8 * byte) & 0xff) + 0.5) / 256;
}

bool hasRoom(const Plant& plant, const Vec3& place, const BlockGrid& built) {
    const Box room = plant.type == ScatterType::Trees ? Box{{-2.5, -0.5, -2.5}, {2.5, 9, 2.5}}
                                                      : Box{{-0.2, -0.3, -0.2}, {0.2, 0.6, 0.2}};
    bool isFree = true;
    built.forEachNear(room.moved(place), [&](const Block&) { isFree = false; });
    return isFree;
}

PlantLook lookOf(const Plant& plant, const Vec3& place, int detail) {
    PlantLook look = plant.type == ScatterType::Trees ? treeLookOf(plant, place, detail) : smallLookOf(plant, place);
    look.turn = static_cast<float>(plant.seed % 6283) / 1000;
    return look;
}

} // namespace corbel

#pragma once

#include "engine/math/box.h"

#include <glm/vec4.hpp>

#include <array>
#include <vector>

namespace corbel {

/// Each tree comes in three levels of detail, the finest first.
enum class PlantModel : std::uint8_t { Tuft, Flower, Stone, OakFine, Oak, OakFar, FirFine, Fir, FirFar };
constexpr std::size_t plantModelCount = 9;

constexpr PlantModel coarsestOf(PlantModel model) {
    if (model < PlantModel::OakFine) {
        return model;
    }
    return model <= PlantModel::OakFar ? PlantModel::OakFar : PlantModel::FirFar;
}

/// As plant.vert reads it.
struct PlantVertex {
    glm::vec4 position; ///< w is how much of the plant's tint it takes
    glm::vec4 normal;
    glm::vec4 color; ///< linear
};

/// A model stands on the origin, and keeps within 1 of it.
std::vector<PlantVertex> trianglesOf(PlantModel model);

/// As plant.vert reads it.
struct PlantDraw {
    Vec3f fromEye;
    float size;
    Vec3f tint;
    float turn;

    /// From the eye.
    [[nodiscard]] Box bounds() const { return Box::around(fromEye, Vec3(size)); }
};

using PlantLists = std::array<std::vector<PlantDraw>, plantModelCount>;

} // namespace corbel

#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/looks/plant_models.h"
#include "engine/meshing/terrain_mesh.h"

namespace corbel {

struct PlantLook {
    PlantModel model;
    double size;
    Vec3 tint;
    float turn = 0; ///< radians, clockwise from above
};

/// `detail` counts from the finest.
PlantLook lookOf(const Plant& plant, const Vec3& place, int detail);

/// Whether no block stands where it would grow.
bool hasRoom(const Plant& plant, const Vec3& place, const BlockGrid& built);

/// One of four numbers between 0 and 1 that are its own.
double chanceOf(const Plant& plant, int byte);

} // namespace corbel

#pragma once

#include "corbel/corbel.h"
#include "engine/api/c/scheduler.h"
#include "engine/blocks/views/filtered_grid.h"
#include "engine/core/text.h"
#include "engine/looks/prop_mesh.h"
#include "engine/runtime/aftermath/breaks.h"
#include "engine/runtime/embedding/drawables.h"
#include "engine/runtime/embedding/embedded_run.h"
#include "engine/runtime/game/game.h"
#include "engine/simulation/loads/load_survey.h"
#include <filesystem>
#include <set>

/// A game, and the arrays that have been handed out of it.
struct corbel_world { // NOLINT(readability-identifier-naming): its name in C
    corbel::Scenario scenario;
    corbel::Scheduler scheduler;
    double terrainRadius = 0;
    corbel::EmbeddedRun run;
    corbel::Game game{run.level()};
    std::set<std::filesystem::path> inputs; ///< the files that the level refers to
    bool isSpent = false;                   ///< a step failed half way
    corbel::DrawableWatch drawables;
    corbel::LoadSurvey loads;
    corbel::StaticWorld staticWorld;
    std::map<corbel::MaterialId, corbel::Image> textures;
    std::vector<std::string> warnings;
    std::vector<corbel::Properties> properties; ///< by entity
    std::optional<corbel::Breaks> breaks;       ///< while it keeps the aftermath
    corbel::FilteredGrid opaque;
    double toolRadius = corbel::ToolUse().radius;

    struct {
        std::vector<const char*> warnings;
        std::array<std::vector<corbel_drawable>, 4> changes;
        std::vector<corbel_vertex> vertices;
        std::vector<std::uint32_t> indices;
        std::vector<corbel_submesh> submeshes;
        std::vector<corbel_plant> plants;
        std::vector<corbel_material> materials;
        corbel::Image image;
        std::vector<corbel_rigging> rigging;
        std::vector<corbel_bit> bits;
        std::vector<corbel_puff> puffs;
        std::vector<corbel_scorch> scorches;
        std::vector<std::uint8_t> stains;
        std::vector<std::uint8_t> light;
        std::vector<std::uint8_t> walls;
        std::vector<corbel_box> damagedBoxes;
        std::vector<corbel_hit> hits;
        std::vector<corbel_id> pieces;
        std::vector<corbel_block> blocks;
        std::vector<corbel_block> loads;
        std::vector<corbel_box> boxes;
        std::vector<corbel_box> bends;
        std::vector<corbel_box> loadedBoxes;
        std::vector<corbel_crack> cracks;
        std::vector<corbel_entity> entities;
        std::vector<std::vector<corbel_property>> properties;
        std::vector<corbel_finding> conditions;
        std::vector<corbel_finding> goals;
        std::vector<corbel_finding> spare;
        std::vector<const char*> hints;
        std::vector<corbel_planned_charge> volley;
        std::string plan;
        std::string action;
        std::vector<corbel_action> walkerActions;
        std::string zone;
        std::vector<corbel_event> events;
        std::string snapshot;
    } out;
};

namespace corbel {

/// Ends a call with an error. Only `guarded` catches it.
[[noreturn]] void refuseCall(corbel_status status, std::string_view place, const std::string& cause);

/// Turns the exception that is being handled into a status and the thread's last error.
int noteError(const char* function) noexcept;

/// Runs the body of a C function, and lets nothing escape.
template <class Body>
int guarded(const char* function, const Body& body) noexcept {
    try {
        body();
        return CORBEL_OK;
    } catch (...) {
        return noteError(function);
    }
}

template <class T>
T& required(T* pointer, std::string_view name) {
    if (pointer == nullptr) {
        refuseCall(CORBEL_BAD_ARGUMENT, name, Text::tr("this is a null pointer"));
    }
    return *pointer;
}

/// The same for one that is about a world, with its scheduler.
template <class World, class Body>
int guarded(const char* function, World* world, const Body& body) noexcept {
    return guarded(function, [&] {
        const SchedulerScope scope(required(world, "world").scheduler);
        body(*world);
    });
}

template <class T>
T valueOr(corbel_status status, Result<T> result) {
    if (!result) {
        refuseCall(status, "", result.error().text());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

template <class Item>
void handOut(const std::vector<Item>& items, const Item** first, std::uint32_t* count) {
    std::uint32_t& size = required(count, "count");
    required(first, "array") = items.data();
    size = items.size();
}

/// Each refuses what is not finite, or out of range.
double numberIn(double value, std::string_view name, double least, double most);
Vec3 vectorIn(const corbel_vec3* vector, std::string_view name, const Box& range);
/// It may lie well outside the world, as a camera does.
Vec3 pointFrom(const corbel_vec3* point, std::string_view name);
Ray rayFrom(const corbel_ray* ray);
std::string_view bytesFrom(const void* data, std::size_t size);

/// Refuses one that names no piece now.
PieceId pieceFrom(corbel_id id, const EmbeddedRun& run);
/// Null for a block of no building.
const char* buildingNameOf(const Block& block, const EmbeddedRun& run);

inline corbel_vec3 toC(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline corbel_pose toC(const Pose& pose) {
    return {toC(pose.position), {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w}};
}

} // namespace corbel

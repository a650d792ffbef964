#include "engine/io/native/versions.h"

#include "engine/io/native/records/material_records.h"

namespace corbel {
namespace {

bool isNewKind(const BlockKind& kind) {
    return isNewBuiltIn(kind.material) || kind.shape.hasPlanes();
}

bool isNewEdit(const TerrainEdit& edit) {
    return edit.paints() || edit.isSoft();
}

bool hasLandscape(const Terrain& terrain) {
    bool found = terrain.water() || terrain.scatter().size() > 0;
    for (const TerrainEdit& edit : terrain.edits()) {
        found = found || isNewEdit(edit);
    }
    return found;
}

bool hasNewKind(const BlockGrid& blocks) {
    bool found = false;
    blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        found = found || std::ranges::any_of(chunk.palette(), [](const BlockChunk::Entry& entry) {
                    return entry.cells > 0 && isNewKind(entry.kind);
                });
    });
    return found;
}

bool isNewAction(const Action& action) {
    const auto* blast = std::get_if<BlastAction>(&action.operation);
    const auto* edit = std::get_if<TerrainEdit>(&action.operation);
    const auto* chisel = std::get_if<ChiselAction>(&action.operation);
    const auto* thrown = std::get_if<ThrowAction>(&action.operation);
    const BlockKind* added = kindAddedBy(action);
    return (blast != nullptr && blast->crater > 0) || (added != nullptr && isNewKind(*added)) ||
           (edit != nullptr && isNewEdit(*edit)) || (chisel != nullptr && chisel->shape.hasPlanes()) ||
           (thrown != nullptr && thrown->ploughs) || !hasPlace(action) ||
           std::holds_alternative<GearAction>(action.operation) || std::holds_alternative<BodyAction>(action.operation);
}

/// Whether it holds anything that only a kept result has.
bool hasKeptState(const Level& level) {
    const auto isDue = [](const Entity& entity) { return entity.due.has_value(); };
    const auto isUnderWay = [](const Action& action) {
        const auto* gear = std::get_if<GearAction>(&action.operation);
        return gear != nullptr && gear->age > 0;
    };
    const auto remembers = [&](const KeptRubble& rubble) {
        return rubble.motion || rubble.isRagged || rubble.ploughs ||
               std::ranges::any_of(rubble.blocks,
                                   [&](const Block& block) { return level.buildings.contains(block.kind.building); });
    };
    const auto holdsAnyDue = [&](const Prefab& prefab) { return std::ranges::any_of(prefab.own.entities, isDue); };
    return std::ranges::any_of(*level.rubble, remembers) || !level.entities.idsWhere(isDue).empty() ||
           !level.prefabs.idsWhere(holdsAnyDue).empty() ||
           std::ranges::any_of(
               *level.scenarios,
               [&](const Scenario& scenario) { return std::ranges::any_of(scenario.actions, isUnderWay); }) ||
           level.runToResume() != nullptr;
}

} // namespace

int versionFor(const Level& level) {
    if (hasKeptState(level)) {
        return 3;
    }
    const bool hasThings =
        !level.prefabs.empty() || !level.entities.empty() || !level.links.empty() || !level.entityTypes->empty();
    const bool needsTwo =
        level.rules == Rules::Physical || level.challenge || !level.joints.empty() || hasThings ||
        level.environment != Environment() || std::ranges::any_of(level.materials.own(), needsVersion2) ||
        hasNewKind(level.blocks) || hasLandscape(level.terrain) ||
        !level.buildings.idsWhere([](const Building& building) { return building.isLoose || !building.folder.empty(); })
             .empty() ||
        std::ranges::any_of(*level.rubble,
                            [](const KeptRubble& rubble) {
                                return !rubble.joints.empty() ||
                                       std::ranges::any_of(rubble.blocks, isNewKind, &Block::kind);
                            }) ||
        std::ranges::any_of(*level.scenarios, [](const Scenario& scenario) {
            return !scenario.conditions.empty() || std::ranges::any_of(scenario.actions, isNewAction);
        });
    return needsTwo ? 2 : 1;
}

} // namespace corbel

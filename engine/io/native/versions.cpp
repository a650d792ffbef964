#include "engine/io/native/versions.h"

#include "engine/io/native/records/material_records.h"

namespace corbel {
namespace {

bool isOfNewMaterial(const Block& block) {
    return isNewBuiltIn(block.kind.material);
}

bool hasNewMaterial(const BlockGrid& blocks) {
    bool found = false;
    blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        found = found || std::ranges::any_of(chunk.palette(), [](const BlockChunk::Entry& entry) {
                    return entry.cells > 0 && isNewBuiltIn(entry.kind.material);
                });
    });
    return found;
}

bool isNewAction(const Action& action) {
    const auto* blast = std::get_if<BlastAction>(&action.operation);
    const BlockKind* added = kindAddedBy(action);
    return (blast != nullptr && blast->crater > 0) || (added != nullptr && isNewBuiltIn(added->material)) ||
           !hasPlace(action);
}

} // namespace

int versionFor(const Level& level) {
    const bool hasThings =
        !level.prefabs.empty() || !level.entities.empty() || !level.links.empty() || !level.entityTypes->empty();
    const bool needsTwo =
        level.rules == Rules::Physical || !level.joints.empty() || hasThings || level.environment != Environment() ||
        std::ranges::any_of(level.materials.own(), needsVersion2) || hasNewMaterial(level.blocks) ||
        !level.buildings.idsWhere([](const Building& building) { return building.isLoose; }).empty() ||
        std::ranges::any_of(*level.rubble,
                            [](const KeptRubble& rubble) {
                                return !rubble.joints.empty() || std::ranges::any_of(rubble.blocks, isOfNewMaterial);
                            }) ||
        std::ranges::any_of(*level.scenarios, [](const Scenario& scenario) {
            return !scenario.conditions.empty() || std::ranges::any_of(scenario.actions, isNewAction);
        });
    return needsTwo ? 2 : 1;
}

} // namespace corbel

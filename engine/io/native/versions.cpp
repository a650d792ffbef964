#include "engine/io/native/versions.h"

#include "engine/io/json/json_stream.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace corbel {

int versionFor(const Level& level) {
    const auto digs = [](const Action& action) {
        const auto* blast = std::get_if<BlastAction>(&action.operation);
        return blast != nullptr && blast->crater > 0;
    };
    const bool needsTwo =
        level.rules == Rules::Physical || !level.joints.empty() ||
        std::ranges::any_of(level.buildings.ids(), [&](BuildingId id) { return level.buildings[id].isLoose; }) ||
        std::ranges::any_of(*level.rubble, [](const KeptRubble& rubble) { return !rubble.joints.empty(); }) ||
        std::ranges::any_of(*level.scenarios, [&](const Scenario& scenario) {
            return !scenario.conditions.empty() || std::ranges::any_of(scenario.actions, digs);
        });
    return needsTwo ? 2 : 1;
}

std::string withoutName(const std::string& unknownFields, const std::string& name) {
    if (unknownFields.empty()) {
        return unknownFields;
    }
    const Json fields = Json::parse("{" + unknownFields.substr(1) + "}");
    std::string renamed = name;
    while (fields.contains(renamed)) {
        renamed.insert(0, "version-1-");
    }
    std::string kept;
    for (const auto& [key, value] : fields.items()) {
        kept += fmt::format(", {}: {}", Json(key == name ? renamed : key).dump(), value.dump());
    }
    return kept;
}

} // namespace corbel

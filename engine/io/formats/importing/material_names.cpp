#include "engine/io/formats/importing/material_names.h"

#include "engine/io/formats/importing/material_map.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

constexpr const char* materialNamesText =
#include <material_names.inc>
    ;

MaterialMap readMaterialNames() {
    const Json rows = parseJson(materialNamesText);
    MaterialMap map;
    Field(rows).forEachItem(
        [&](const Field& row) { map.rules.push_back(readMaterialRule(wordsIn(row.item(0)), row.item(1), {})); });
    return map;
}

} // namespace

std::optional<Material> materialByName(const std::string& name) {
    static const MaterialMap map = readMaterialNames();
    const MaterialRule* rule = map.ruleFor({&name, 1});
    return rule != nullptr ? rule->material : std::nullopt;
}

} // namespace corbel

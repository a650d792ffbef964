#include "engine/runtime/snapshot/action_bytes.h"

#include "engine/io/base/read_error.h"
#include "engine/io/native/migration.h"
#include "engine/io/native/records/action_records.h"

#include <nlohmann/json.hpp>

namespace corbel {

std::string actionBytes(const Action::Operation& operation, const MaterialTable& materials) {
    return actionText({.operation = operation}, materials);
}

Action::Operation readActionJson(const Json& json, const Level& level) {
    FieldWarnings warnings;
    Action action = readAction(Field(json), lookupIn(level.materials), warnings, &level.buildings);
    if (const std::vector<Problem> unknown = warnings.about(""); !unknown.empty()) {
        throw ReadError(unknown[0].place, unknown[0].cause);
    }
    return std::move(action.operation);
}

Action::Operation readActionBytes(std::string_view bytes, const Level& level) {
    Json json = parseJson(bytes);
    migrateRecordedAction(json);
    return readActionJson(json, level);
}

} // namespace corbel

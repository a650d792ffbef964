// The ports write no files, so this is only in the library for Linux.
#include "engine/api/c/boundary.h"
#include "engine/io/base/input_log.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/keeping/kept_result.h"

int corbel_world_save(corbel_world* world, const char* path) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const std::string name = &required(path, "path");
        const InputLog inputs(own.inputs);
        // A world without a scenario has one of no frames.
        Scenario applied = own.scenario.name.empty() && own.scenario.frames == 0 ? Scenario() : own.scenario;
        applied.actions = own.run.actions();
        valueOr(CORBEL_REFUSED, saveLevel(keepResult(own.run.level(), own.run.state(), applied), name));
    });
}

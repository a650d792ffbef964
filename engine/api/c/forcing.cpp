#include "engine/api/c/boundary.h"
#include "engine/io/base/read_error.h"
#include "engine/io/native/forcing/accelerogram_reader.h"
#include "engine/runtime/snapshot/action_bytes.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

Json figureIn(double value, std::string_view name) {
    return numberIn(value, name, -limits::maxFigure, limits::maxFigure);
}

Json figuresIn(const corbel_vec3& vector, std::string_view name) {
    return {figureIn(vector.x, name), figureIn(vector.y, name), figureIn(vector.z, name)};
}

Json jsonOf(const corbel_quake& quake) {
    Json json{{"do", "quake"}, {"direction", figuresIn(quake.direction, "direction")}};
    for (const auto& [name, value] : {std::pair{"peak", quake.peak}, {"seconds", quake.seconds}}) {
        if (quake.record == nullptr || value != 0) {
            json[name] = figureIn(value, name);
        }
    }
    if (quake.record != nullptr) {
        const Accelerogram record = valueOr(CORBEL_BAD_DATA, parseAccelerogram(quake.record, "record"));
        for (const auto& [time, acceleration] : record.samples) {
            json["samples"].push_back({time, acceleration});
        }
        return json;
    }
    numberIn(quake.wave, "wave", CORBEL_NATURAL, CORBEL_SINE);
    json["wave"] = QuakeAction::waveNames[quake.wave];
    json["seed"] = quake.seed;
    if (quake.wave == CORBEL_SINE) {
        json["hertz"] = figureIn(quake.hertz, "hertz");
    }
    return json;
}

Json jsonOf(const corbel_wind& wind) {
    return {{"do", "wind"},
            {"velocity", figuresIn(wind.velocity, "velocity")},
            {"seconds", figureIn(wind.seconds, "seconds")},
            {"gusts", figureIn(wind.gusts, "gusts")}};
}

/// It goes through the reader of level files, so that it is checked as they are.
void startForcing(const Json& json, EmbeddedRun& run) {
    const auto read = [&] { return readActionJson(json, run.level()); };
    valueOr(CORBEL_REFUSED, run.act(valueOr(CORBEL_BAD_ARGUMENT, catchReadError("", read))));
}

} // namespace
} // namespace corbel

int corbel_world_start_quake(corbel_world* world, const corbel_quake* quake) {
    using namespace corbel;
    return guarded(__func__, world,
                   [&](corbel_world& own) { startForcing(jsonOf(required(quake, "quake")), own.run); });
}

int corbel_world_start_wind(corbel_world* world, const corbel_wind* wind) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) { startForcing(jsonOf(required(wind, "wind")), own.run); });
}

int corbel_world_forcing(corbel_world* world, corbel_forcing* forcing) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const SimulationState& state = own.run.state();
        required(forcing, "forcing") = {toC(state.forcing.groundAccelerationIn(state.frame)),
                                        toC(state.forcing.windVelocityIn(state.frame))};
    });
}

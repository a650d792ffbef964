#include "engine/api/c/boundary.h"
#include "engine/io/base/read_error.h"
#include "engine/runtime/snapshot/action_bytes.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

/// How a type of action is written in a level file: its name, and the names that its fields have there.
struct ActionForm {
    const char* name;
    std::vector<std::string_view> fields;
};

const ActionForm& formOf(std::int32_t type) {
    static const std::array<ActionForm, CORBEL_CUT + 1> forms{{
        {"dig", {"at", "radius"}},
        {"build", {"at", "radius"}},
        {"flatten", {"at", "radius"}},
        {"smooth", {"at", "radius"}},
        {"break", {"at"}},
        {"break", {"at", "to"}},
        {"place", {"at", "count", "material", "size", "shape"}},
        {"blast", {"at", "radius", "strength", "crater"}},
        {"throw", {"at", "velocity", "material", "size", "shape"}},
        {"chisel", {"at", "shape"}},
        {"detonate", {"name"}},
        {"enter", {"zone"}},
        {"hammer", {"at", "direction"}},
        {"stick", {"at", "delay"}},
        {"launch", {"at", "direction"}},
        {"winch", {"at", "to"}},
        {"swing", {"at", "direction"}},
        {"prop", {"at"}},
        {"plank", {"at", "direction"}},
        {"grab", {"at"}},
        {"carry", {"at"}},
        {"release", {"at", "direction"}},
        {"stand", {"at"}},
        {"leave", {"at"}},
        {"push", {"at", "impulse"}},
        {"body", {"body", "at", "extent", "yaw", "mass"}},
        {"remove-body", {"body"}},
        {"cut", {"at"}},
    }};
    numberIn(type, "type", 0, forms.size() - 1);
    return forms[type];
}

Json fieldOf(const corbel_action& action, std::string_view field, const MaterialTable& materials) {
    const std::map<std::string_view, const corbel_vec3*> vectors{{"at", &action.at},
                                                                 {"to", &action.to},
                                                                 {"extent", &action.extent},
                                                                 {"velocity", &action.vector},
                                                                 {"direction", &action.vector},
                                                                 {"impulse", &action.vector}};
    const std::map<std::string_view, double> numbers{
        {"radius", action.radius}, {"strength", action.strength}, {"crater", action.crater},
        {"delay", action.delay},   {"size", action.block_size},   {"yaw", std::remainder(action.yaw, 360)},
        {"mass", action.mass},     {"body", action.body}};
    if (vectors.contains(field)) {
        const Vec3 vector = vectorIn(vectors.at(field), field, Box::around(Vec3(0), Vec3(limits::maxFigure)));
        return {vector.x, vector.y, vector.z};
    }
    if (numbers.contains(field)) {
        return numberIn(numbers.at(field), field, -limits::maxFigure, limits::maxFigure);
    }
    if (field == "material") {
        numberIn(action.material, field, 0, materials.size() - 1);
        return materials[action.material].name;
    }
    if (field == "count") {
        return action.count;
    }
    return action.name != nullptr ? Json(action.name) : Json();
}

/// It goes through the reader of level files, so that it is checked as they are.
Action::Operation operationFrom(const corbel_action* action, const Level& level) {
    const ActionForm& form = formOf(required(action, "action").type);
    Json json{{"do", form.name}};
    for (const std::string_view field : form.fields) {
        json[std::string(field)] = fieldOf(*action, field, level.materials);
    }
    return valueOr(CORBEL_BAD_ARGUMENT, catchReadError("", [&] { return readActionJson(json, level); }));
}

Action::Operation operationFrom(std::string_view bytes, const Level& level) {
    return valueOr(CORBEL_BAD_DATA, catchReadError("", [&] { return readActionBytes(bytes, level); }));
}

corbel_action actionFrom(const GearAction& gear) {
    corbel_action action = corbel_default_action(
        gear.use == GearAction::Use::Cut ? CORBEL_CUT : CORBEL_HAMMER + static_cast<std::int32_t>(gear.use));
    action.at = toC(gear.at);
    action.to = toC(gear.to);
    action.vector = toC(gear.direction);
    action.delay = gear.delay;
    return action;
}

void listWalkerActions(corbel_world& world, bool acts) {
    world.out.walkerActions.clear();
    const std::optional<Action::Operation> due = world.game.nextWalkerAction(world.run.state());
    if (!due) {
        return;
    }
    if (const auto* entry = std::get_if<EnterAction>(&*due)) {
        world.out.zone = entry->zone;
        world.out.walkerActions.emplace_back(corbel_default_action(CORBEL_ENTER)).name = world.out.zone.c_str();
    } else if (const auto* push = std::get_if<BodyAction>(&*due)) {
        corbel_action& action = world.out.walkerActions.emplace_back(corbel_default_action(CORBEL_PUSH));
        action.at = toC(push->at);
        action.vector = toC(push->impulse);
    } else {
        world.out.walkerActions.push_back(actionFrom(std::get<GearAction>(*due)));
    }
    if (acts) {
        valueOr(CORBEL_REFUSED, world.run.act(*due));
    }
}

ToolUse toolUseFrom(std::int32_t tool, const corbel_ray* ray, const EmbeddedRun& run) {
    if (tool >= CORBEL_FREE_BLAST && tool <= CORBEL_FREE_BUILD) {
        return {static_cast<FreeTool>(tool - CORBEL_FREE_BLAST), rayFrom(ray)};
    }
    numberIn(tool, "tool", 0, CORBEL_TORCH);
    const auto gear = static_cast<Gear>(tool);
    return {.tool = gear, .sight = rayFrom(ray), .pendingUses = run.pendingUsesOf(gear)};
}

void actForPlayer(Result<Action::Operation> planned, EmbeddedRun& run) {
    const Action::Operation operation = valueOr(CORBEL_REFUSED, std::move(planned));
    // Asking costs as much as acting, so it is only done where a miss would lose all that came later.
    if (run.state().frame < run.lastFrame() && !run.wouldAct(operation)) {
        refuseCall(CORBEL_REFUSED, "", Text::tr("There is nothing here to act on, so the later actions are kept"));
    }
    valueOr(CORBEL_REFUSED, run.act(operation));
}

static_assert(CORBEL_LEAVE - CORBEL_HAMMER == static_cast<int>(GearAction::Use::Leave));

} // namespace
} // namespace corbel

corbel_action corbel_default_action(int32_t type) {
    return {.extent = {1, 1, 1},
            .radius = 2.5,
            .strength = 120,
            .block_size = 1,
            .mass = 1000,
            .type = type,
            .count = {1, 1, 1}};
}

int corbel_world_act(corbel_world* world, const corbel_action* action) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        valueOr(CORBEL_REFUSED, own.run.act(operationFrom(action, own.run.level())));
    });
}

int corbel_world_encode_action(corbel_world* world, const corbel_action* action, corbel_bytes* bytes) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const MaterialTable& materials = own.run.level().materials;
        own.out.action = actionBytes(operationFrom(action, own.run.level()), materials);
        required(bytes, "bytes") = {own.out.action.data(), own.out.action.size()};
    });
}

int corbel_world_act_bytes(corbel_world* world, const void* data, size_t size) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        valueOr(CORBEL_REFUSED, own.run.act(operationFrom(bytesFrom(data, size), own.run.level())));
    });
}

int corbel_world_would_act(corbel_world* world, const void* data, size_t size, int32_t* acts) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        required(acts, "acts") = own.run.wouldAct(operationFrom(bytesFrom(data, size), own.run.level())) ? 1 : 0;
    });
}

int corbel_world_aim_tool(corbel_world* world, int32_t tool, const corbel_ray* ray, corbel_action* action) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_action& told = required(action, "action");
        numberIn(tool, "tool", 0, CORBEL_TORCH);
        GearHints unseen;
        told = actionFrom(
            valueOr(CORBEL_REFUSED, own.game.plan(toolUseFrom(tool, ray, own.run), own.run.state(), unseen)));
    });
}

int corbel_world_aim_mark(corbel_world* world, int32_t tool, const corbel_ray* ray, corbel_mark* mark) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_mark& told = required(mark, "mark") = {};
        numberIn(tool, "tool", 0, CORBEL_TORCH);
        if (GearHints hints; own.game.plan(toolUseFrom(tool, ray, own.run), own.run.state(), hints) && hints.ball) {
            told = {toC(hints.ball->first), hints.ball->second};
        }
    });
}

int corbel_world_set_tool_size(corbel_world* world, double radius) {
    using namespace corbel;
    return guarded(__func__, world,
                   [&](corbel_world& own) { own.toolRadius = numberIn(radius, "radius", cellSize, 16); });
}

int corbel_world_use_tool(corbel_world* world, int32_t tool, const corbel_ray* ray, double delay) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        ToolUse use = toolUseFrom(tool, ray, own.run);
        use.radius = own.toolRadius;
        use.chargeDelay = numberIn(delay, "delay", 0, limits::chargeDelay);
        actForPlayer(own.game.use(use, own.run.state()), own.run);
    });
}

int corbel_world_fire_charges(corbel_world* world) {
    using namespace corbel;
    return guarded(__func__, world, [](corbel_world& own) { actForPlayer(own.game.fire(own.run.state()), own.run); });
}

int corbel_world_carry(corbel_world* world, const corbel_ray* ray) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const Ray sight = rayFrom(ray);
        const bool isReplay = own.run.state().frame < own.run.lastFrame();
        if (const auto due = isReplay ? std::nullopt : own.game.carry(sight, own.run.state())) {
            valueOr(CORBEL_REFUSED, own.run.act(*due));
        }
    });
}

int corbel_world_place_walker(corbel_world* world, const corbel_vec3* feet) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const SimulationState& state = own.run.state();
        if (feet != nullptr) {
            own.game.placePlayer({vectorIn(feet, "feet", worldBounds)}, state);
            return;
        }
        // After a seek, an action would erase all that came later.
        if (const auto leaving = own.game.removePlayer(state); leaving && state.frame == own.run.lastFrame()) {
            valueOr(CORBEL_REFUSED, own.run.act(*leaving));
        }
    });
}

int corbel_world_walk(corbel_world* world, const corbel_walk* walk, corbel_walker* walker) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_walker& told = required(walker, "walker");
        const Vec3 moves = vectorIn(&required(walk, "walk").move, "move", {Vec3(-1), Vec3(1)});
        const double yaw =
            glm::radians(std::remainder(numberIn(walk->yaw, "yaw", -limits::maxFigure, limits::maxFigure), 360));
        const double pitch = glm::radians(numberIn(walk->pitch, "pitch", -90, 90));
        if (own.game.player() == nullptr) {
            refuseCall(CORBEL_BAD_ARGUMENT, "", Text::tr("there is no walker; place one first"));
        }
        Player& player = *own.game.player();
        player.turn(yaw - player.yaw(), pitch - player.pitch());
        player.steer(moves, walk->runs != 0);
        player.setJumping(walk->jumps != 0);
        if (player.character().isFlying() != (walk->flies != 0)) {
            player.toggleFlying();
        }
        std::vector<EffectEvent> steps;
        const std::optional<Harm> harm = own.game.walk(frameTime, own.run.state(), own.run.lastEffects(), steps);
        listWalkerActions(own, walk->defers == 0);
        const CharacterController& character = player.character();
        const int trodden = !steps.empty() && steps[0].material ? int{*steps[0].material} : CORBEL_GROUND;
        told = {.feet = toC(character.feet()),
                .velocity = toC(character.velocity()),
                .sight = {toC(player.ray().origin), toC(player.ray().direction)},
                .is_on_floor = character.isOnFloor() ? 1 : 0,
                .is_swimming = character.isSwimming() ? 1 : 0,
                .harm = harm ? CORBEL_CRUSHED + static_cast<std::int32_t>(*harm) : CORBEL_UNHARMED,
                .footstep = steps.empty() ? 0 : 1,
                .footstep_material = trodden};
        handOut(own.out.walkerActions, &told.actions, &told.action_count);
    });
}

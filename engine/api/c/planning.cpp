#include "engine/api/c/boundary.h"
#include "engine/runtime/game/plan_text.h"

namespace corbel {
namespace {

Planning planningOf(const corbel_world& world) {
    return {world.run.level(), world.run.actions(), world.run.state()};
}

void carryOut(const Replan& replan, corbel_world& world) {
    valueOr(CORBEL_REFUSED, world.run.replan(replan));
    world.game.rejoin(world.run.state());
}

} // namespace
} // namespace corbel

int corbel_world_volley(corbel_world* world, corbel_volley* volley) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        corbel_volley& told = required(volley, "volley");
        const Volley found = planningOf(own).volley();
        own.out.volley.clear();
        for (const Volley::Charge& charge : found.charges) {
            own.out.volley.push_back({toC(charge.at), charge.delay, charge.isPrimed ? 1 : 0});
        }
        handOut(own.out.volley, &told.charges, &told.charge_count);
        told.fired_frame = found.firedAt.value_or(-1);
    });
}

int corbel_world_retime_charge(corbel_world* world, uint32_t charge, double delay) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        numberIn(delay, "delay", 0, limits::chargeDelay);
        carryOut(valueOr(CORBEL_BAD_ARGUMENT, planningOf(own).withDelay(charge, delay)), own);
    });
}

int corbel_world_remove_charge(corbel_world* world, uint32_t charge) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        carryOut(valueOr(CORBEL_BAD_ARGUMENT, planningOf(own).without(charge)), own);
    });
}

int corbel_world_take_back(corbel_world* world) {
    using namespace corbel;
    return guarded(__func__, world, [](corbel_world& own) {
        carryOut(valueOr(CORBEL_REFUSED, planningOf(own).withoutLastStep()), own);
    });
}

int corbel_world_try_again(corbel_world* world) {
    using namespace corbel;
    return guarded(__func__, world, [](corbel_world& own) { carryOut(planningOf(own).forAnotherTry(), own); });
}

int corbel_world_follow_plan(corbel_world* world, const void* data, size_t size) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        carryOut({valueOr(CORBEL_BAD_DATA, readPlan(bytesFrom(data, size), own.run.level()))}, own);
    });
}

int corbel_world_plan(corbel_world* world, const char** text) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const char*& told = required(text, "text");
        if (own.run.firstFrame() > 0) {
            refuseCall(CORBEL_REFUSED, "", Text::tr("The start of this game is no longer known"));
        }
        own.out.plan = valueOr(CORBEL_REFUSED, planText(own.run.actions(), own.run.level()));
        told = own.out.plan.c_str();
    });
}

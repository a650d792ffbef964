#include "editor/tools/play/gear_plans.h"

#include "engine/runtime/game/gear_plan.h"
#include "engine/runtime/player.h"

namespace corbel {

Result<GearAction> planGearUse(Session& session, Gear gear, const Brush& brush, Preview& preview) {
    const Player& player = *session.mode().player();
    const GearUser user{.sight = player.ray(),
                        .floor =
                            player.character().isOnFloor() ? std::optional(player.character().feet()) : std::nullopt,
                        .body = player.body(),
                        .chargeDelay = brush.chargeDelay,
                        .rulesHaveLoads = session.analysis().rulesHaveLoads()};
    GearHints hints;
    Result<GearAction> action = planGear(gear, user, session.world(), session.ground(), hints);
    if (hints.aimed && hints.aimed->block) {
        preview.aimed = {hints.aimed->block->bounds(), hints.aimed->grid};
    }
    if (hints.ball) {
        preview.ghost = ballGhost(hints.ball->first, hints.ball->second, false);
        preview.isFaint = gear == Gear::Charge;
    }
    if (hints.strut) {
        preview.ghost = {*hints.strut, Shape(), action.has_value()};
    }
    if (!hints.curve.empty()) {
        preview.curves.push_back(std::move(hints.curve));
    }
    return action;
}

} // namespace corbel

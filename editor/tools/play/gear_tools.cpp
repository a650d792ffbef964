#include "editor/tools/play/gear_tools.h"

#include "editor/tools/tool.h"
#include "engine/core/text.h"

namespace corbel {

std::vector<Gear> GearTools::kit() const {
    const Challenge* challenge = session_.mode().challenge();
    std::vector<Gear> given;
    std::ranges::copy_if(allGear, std::back_inserter(given),
                         [&](Gear gear) { return challenge == nullptr || challenge->tools[gear] > 0; });
    return given;
}

ToolUse GearTools::toolUse() const {
    return {gear(), session_.mode().player()->ray(), brush_.chargeDelay};
}

bool GearTools::act(const Result<Action::Operation>& operation) {
    if (operation) {
        session_.playback()->act(*operation);
    } else {
        session_.notify(operation.error().cause);
    }
    return operation.has_value();
}

void GearTools::useTool() {
    sinceUse_ = act(game().use(toolUse(), state())) ? 0 : sinceUse_;
}

void GearTools::useSecond() {
    if (isCarrying()) {
        act(game().putDown(toolUse().sight));
        sinceUse_ = 0;
    } else {
        fireCharges();
    }
}

void GearTools::takeNext(int by) {
    if (const std::vector<Gear> tools = kit(); !tools.empty()) {
        const std::ptrdiff_t count = std::ssize(tools);
        brush_.gear = tools[((std::ranges::find(tools, gear()) - tools.begin() + by) % count + count) % count];
    }
}

void GearTools::scroll(int notches) {
    if (gear() == Gear::Charge) {
        brush_.chargeDelay = std::clamp(brush_.chargeDelay + gear::delayStep * notches, 0.0, gear::longestDelay);
    } else {
        takeNext(-notches);
    }
}

void GearTools::advance(double seconds) {
    sinceUse_ += seconds;
    if (!isCarrying() || session_.playback()->isWaiting() || session_.play()->isWatched()) {
        return;
    }
    if (brush_.gear != Gear::Hand) {
        act(game().putDown(toolUse().sight));
    } else if (const std::optional<Action::Operation> move = game().carry(toolUse().sight, state())) {
        act(*move);
    }
}

Preview GearTools::preview() {
    Preview preview;
    GearHints hints;
    const bool isPossible = !isCarrying() && game().plan(toolUse(), state(), hints);
    if (hints.aimed && hints.aimed->block) {
        preview.aimed = {hints.aimed->block->bounds(), hints.aimed->grid};
    }
    if (hints.ball) {
        preview.ghost = ballGhost(hints.ball->first, hints.ball->second, false);
        preview.isFaint = gear() == Gear::Charge;
    }
    if (hints.strut) {
        preview.ghost = {*hints.strut, Shape(), isPossible};
    }
    if (isPossible && !hints.curve.empty()) {
        preview.curves.push_back(std::move(hints.curve));
    }
    const bool hasAny = left(gear()).value_or(1) > 0;
    if (hasAny || isCarrying() || sinceUse_ < 0.4) {
        preview.held = {gear(), sinceUse_};
    }
    return preview;
}

} // namespace corbel

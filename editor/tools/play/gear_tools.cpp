#include "editor/tools/play/gear_tools.h"

#include "engine/core/text.h"

namespace corbel {

std::vector<Gear> GearTools::kit() const {
    const Challenge* challenge = session_.mode().challenge();
    std::vector<Gear> given;
    std::ranges::copy_if(allGear, std::back_inserter(given),
                         [&](Gear gear) { return challenge == nullptr || challenge->tools[gear] > 0; });
    return given;
}

std::optional<int> GearTools::left(Gear gear) const {
    const Challenge* challenge = session_.mode().challenge();
    return challenge != nullptr ? std::optional(challenge->tools[gear] - session_.playback()->state().score.used[gear])
                                : std::nullopt;
}

int GearTools::primedCharges() const {
    const ThingStates& things = session_.playback()->state().things;
    return static_cast<int>(
        std::ranges::count_if(things.rig->charges, [&](const Rig::Charge& charge) { return things.isPrimed(charge); }));
}

Vec3 GearTools::handPlace() const {
    constexpr double armsLength = 1.8;
    const Vec3 place = session_.mode().player()->ray().at(armsLength) - upward * 0.35;
    return clamp(round(place * 100.0) / 100.0, worldBounds.min, worldBounds.max);
}

void GearTools::act(const Action::Operation& operation) {
    session_.playback()->act(operation);
    sinceUse_ = 0;
}

void GearTools::useTool() {
    if (isCarrying()) {
        act(GearAction{GearAction::Use::Release, handPlace(), session_.mode().player()->ray().direction});
        return;
    }
    Preview unseen;
    if (left(gear()).value_or(1) <= 0) {
        session_.notify(Text::tr("You have none of these left"));
    } else if (const Result<GearAction> action = planGearUse(session_, gear(), brush_, unseen)) {
        act(*action);
    } else {
        session_.notify(action.error().cause);
    }
}

void GearTools::useSecond() {
    if (isCarrying()) {
        act(GearAction{GearAction::Use::Release, handPlace()});
    } else {
        fireCharges();
    }
}

void GearTools::fireCharges() {
    if (primedCharges() > 0) {
        session_.playback()->act(DetonateAction{std::string(GearAction::stuckCharge)});
    } else {
        session_.notify(Text::tr("There is no charge to fire. Stick one on first"));
    }
}

void GearTools::takeNext(int by) {
    if (const std::vector<Gear> tools = kit(); !tools.empty()) {
        const std::ptrdiff_t count = std::ssize(tools);
        brush_.gear = tools[((std::ranges::find(tools, gear()) - tools.begin() + by) % count + count) % count];
    }
}

void GearTools::scroll(int notches) {
    constexpr double step = 0.25;
    constexpr double longest = 10;
    if (gear() == Gear::Charge) {
        brush_.chargeDelay = std::clamp(brush_.chargeDelay + step * notches, 0.0, longest);
    } else {
        takeNext(-notches);
    }
}

void GearTools::advance(double seconds) {
    constexpr double carryPeriod = 0.1;
    constexpr double noticeable = 0.05;
    sinceUse_ += seconds;
    sinceCarry_ += seconds;
    Playback& playback = *session_.playback();
    const std::optional<GearState::Hold>& hold = playback.state().things.gear.hold;
    if (!hold || playback.isWaiting()) {
        return;
    }
    if (brush_.gear != Gear::Hand) {
        playback.act(GearAction{GearAction::Use::Release, handPlace()});
    } else if (sinceCarry_ > carryPeriod && distance(hold->at, handPlace()) > noticeable) {
        playback.act(GearAction{GearAction::Use::Carry, handPlace()});
        sinceCarry_ = 0;
    }
}

Preview GearTools::preview() {
    Preview preview;
    const bool hasAny = left(gear()).value_or(1) > 0;
    if (hasAny && !isCarrying() && !planGearUse(session_, gear(), brush_, preview)) {
        preview.curves.clear();
    }
    if (hasAny || isCarrying() || sinceUse_ < 0.4) {
        preview.held = {gear(), sinceUse_};
    }
    return preview;
}

} // namespace corbel

#include "engine/runtime/game/planning.h"

#include "engine/core/text.h"

namespace corbel {
namespace {

const GearAction* stickingOf(const Action& action) {
    const auto* gear = std::get_if<GearAction>(&action.operation);
    return gear != nullptr && gear->use == GearAction::Use::Stick ? gear : nullptr;
}

} // namespace

Planning::Planning(const Level& level, std::span<const Action> actions, const SimulationState& state)
    : level_(level), state_(state),
      done_(actions.begin(), std::ranges::lower_bound(actions, state.frame, {}, &Action::frame)) {}

bool Planning::isFiring(const Action& action) const {
    const auto* entry = std::get_if<EnterAction>(&action.operation);
    const auto* detonation = std::get_if<DetonateAction>(&action.operation);
    return (entry != nullptr && level_.challenge && entry->zone == level_.challenge->ordeal) ||
           (detonation != nullptr && (detonation->charge.empty() || detonation->charge == GearAction::stuckCharge));
}

Volley Planning::volley() const {
    Volley volley;
    const std::vector<Rig::Charge>& rigged = state_.things.rig->charges;
    // The stuck charges are rigged in the order of their actions, but for those that missed.
    auto from = rigged.begin();
    for (std::size_t index = 0; index < done_.size(); ++index) {
        const GearAction* sticking = stickingOf(done_[index]);
        const auto isOwn = [&](const Rig::Charge& charge) { return charge.isStuck && charge.blast.at == sticking->at; };
        if (const auto own = sticking != nullptr ? std::find_if(from, rigged.end(), isOwn) : rigged.end();
            own != rigged.end()) {
            if (volley.firedAt) {
                volley = {};
            }
            const bool isPrimed = state_.things.isPrimed(*own);
            const Vec3 at =
                isPrimed ? state_.things.anchors[own->entity].poseAmong(state_.pieces).position : sticking->at;
            volley.charges.push_back({index, at, sticking->delay, isPrimed});
            from = own + 1;
        } else if (isFiring(done_[index]) && !volley.charges.empty() && !volley.firedAt) {
            volley.firedAt = done_[index].frame;
        }
    }
    return volley;
}

Replan Planning::before(std::size_t action) const {
    const std::span kept = done_.first(action);
    const int frame = action < done_.size() ? done_[action].frame : state_.frame;
    // Actions show only in the frame after their own.
    return {{kept.begin(), kept.end()}, kept.empty() ? 0 : std::max(frame, kept.back().frame + 1)};
}

Result<std::pair<Replan, std::size_t>> Planning::unfired(std::size_t charge) const {
    const std::vector<Volley::Charge> charges = volley().charges;
    if (charge >= charges.size()) {
        return failure("", Text::tr("There is no such charge"));
    }
    const auto last = done_.begin() + static_cast<std::ptrdiff_t>(charges.back().action);
    const auto firing = std::find_if(last, done_.end(), [&](const Action& action) { return isFiring(action); });
    return std::pair(before(firing - done_.begin()), charges[charge].action);
}

Result<Replan> Planning::withDelay(std::size_t charge, double seconds) const {
    return unfired(charge).map([&](std::pair<Replan, std::size_t> found) {
        auto& [replan, action] = found;
        std::get<GearAction>(replan.actions[action].operation).delay = seconds;
        return replan;
    });
}

Result<Replan> Planning::without(std::size_t charge) const {
    return unfired(charge).map([](std::pair<Replan, std::size_t> found) {
        auto& [replan, action] = found;
        replan.actions.erase(replan.actions.begin() + static_cast<std::ptrdiff_t>(action));
        return replan;
    });
}

Result<Replan> Planning::withoutLastStep() const {
    for (std::size_t index = done_.size(); index-- > 0;) {
        if (isFiring(done_[index]) || gearSpentBy(done_[index].operation)) {
            return before(index);
        }
    }
    return failure("", Text::tr("There is nothing to take back"));
}

Replan Planning::forAnotherTry() const {
    const Score& score = state_.score;
    const bool isDecided = score.outcome != Score::Outcome::Open;
    // A firing that came after the verdict would keep what had already lost the game.
    auto end = std::ranges::find_if(
        done_, [&](const Action& action) { return isFiring(action) && (!isDecided || action.frame < score.frame); });
    if (end == done_.end()) {
        end = std::ranges::find_if(done_, [&](const Action& action) {
            const std::optional<Gear> gear = gearSpentBy(action.operation);
            return isFiring(action) ||
                   (gear && !(prepares(*gear) && std::holds_alternative<GearAction>(action.operation)));
        });
    }
    Replan replan = before(end - done_.begin());
    // The time that passed after the last step is given back.
    if (end == done_.end() && !replan.actions.empty()) {
        replan.frame = replan.actions.back().frame + 1;
    }
    return replan;
}

} // namespace corbel

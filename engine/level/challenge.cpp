#include "engine/level/challenge.h"

#include "engine/core/nature.h"

namespace corbel {

int Challenge::lastFrame() const {
    return floorToInt(seconds * framesPerSecond + 0.5);
}

int Challenge::starsFor(int toolsUsed) const {
    const auto missed = std::ranges::count_if(stars, [&](int most) { return toolsUsed > most; });
    return std::max(1, mostStars - static_cast<int>(missed));
}

int Challenge::mostToolsFor(int starCount) const {
    std::vector<int> counts = stars;
    std::ranges::sort(counts);
    const auto index = static_cast<std::size_t>(mostStars - starCount);
    return starCount > 1 && index < counts.size() ? counts[index] : tools.total();
}

bool Challenge::isSolvedBy(const Scenario& scenario) const {
    return !solution.empty() && scenario.name == solution;
}

std::optional<Gear> gearSpentBy(const Action::Operation& operation) {
    if (const auto* action = std::get_if<GearAction>(&operation)) {
        return action->gear();
    }
    if (isMovement(operation) || std::holds_alternative<DetonateAction>(operation) ||
        std::holds_alternative<EnterAction>(operation)) {
        return std::nullopt;
    }
    if (std::holds_alternative<BlastAction>(operation)) {
        return Gear::Charge;
    }
    if (std::holds_alternative<ThrowAction>(operation)) {
        return Gear::Launcher;
    }
    return std::holds_alternative<BlockRun>(operation) ? Gear::Prop : Gear::Sledgehammer;
}

} // namespace corbel

#pragma once

#include "engine/level/challenge.h"

namespace corbel {

/// How a run stands in its level's challenge. It only observes, so it is no part of the hash.
struct Score {
    enum class Outcome : std::uint8_t {
        Open,
        Won,
        Spoilt,    ///< something was not spared
        Overspent, ///< more of a tool was used than there is
        OutOfTools,
        OutOfTime
    };

    Outcome outcome = Outcome::Open;
    int frame = 0;          ///< in which that came about
    std::size_t spoilt = 0; ///< which of the things to spare
    GearCounts used;
    std::vector<bool> goalsMet;
    int calmFrames = 0;
    std::pair<std::size_t, std::uint64_t> watched; ///< the events and the standing blocks when it last looked

    [[nodiscard]] bool meetsGoals() const { return !goalsMet.empty() && std::ranges::count(goalsMet, false) == 0; }
    /// If the run ended here, as if its clock had run out.
    [[nodiscard]] bool isWon() const { return outcome == Outcome::Won || (outcome == Outcome::Open && meetsGoals()); }
    [[nodiscard]] int stars(const Challenge& challenge) const { return isWon() ? challenge.starsFor(used.total()) : 0; }
};

} // namespace corbel

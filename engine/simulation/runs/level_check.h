#pragma once

#include "engine/level/level.h"
#include "engine/simulation/load_survey.h"
#include "engine/simulation/runs/fate.h"

namespace corbel {

/// What can be said of a level without simulating it.
struct LevelCheck {
    std::int64_t blocks = 0;
    std::int64_t buildings = 0;
    double mass = 0;
    Box bounds;
    std::int64_t grounded = 0;
    std::int64_t floating = 0;
    std::int64_t floatingGroups = 0;
    /// How many more would float if the block that was asked about were broken.
    std::optional<std::int64_t> drop;
    std::optional<LoadSurvey::Summary> load; ///< under rules with loads
    std::vector<std::string> tooLarge;       ///< the names of the buildings of `load.tooLarge`
    std::optional<Fate> fate;                ///< under rules that keep cracks

    /// Whether nothing floats, and nothing is going to come away.
    [[nodiscard]] bool stands() const {
        if (fate) {
            return floating == 0 && fate->outcome && fate->outcome != Fate::Outcome::Falls;
        }
        return floating == 0 && (!load || (load->overloaded.empty() && load->unknown() == 0));
    }
};

LevelCheck checkLevel(const Level& level, const std::optional<Block>& toBreak = std::nullopt,
                      Progress* progress = nullptr);

} // namespace corbel

#pragma once

#include "engine/level/level.h"
#include "engine/simulation/advice/advice.h"
#include "engine/simulation/checks/stability.h"
#include "engine/simulation/loads/load_survey.h"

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
    std::vector<std::string> floatingIn; ///< the names of the first few buildings in which a group floats
    /// How many more would float if the block that was asked about were broken.
    std::optional<std::int64_t> drop;
    std::optional<LoadSurvey::Summary> load; ///< under rules with loads
    std::vector<std::string> tooLarge;       ///< the names of the buildings of `load.tooLarge`
    std::optional<Stability> stability;      ///< under the same rules
    std::vector<LoadFinding> findings;
    Level level; ///< which those speak of

    /// Whether nothing floats, and nothing is going to come away.
    [[nodiscard]] bool stands() const {
        return floating == 0 && (!stability || (stability->outcome && stability->outcome != Stability::Outcome::Falls));
    }
};

LevelCheck checkLevel(const Level& level, const std::optional<Block>& toBreak = std::nullopt,
                      Progress* progress = nullptr);

} // namespace corbel

#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/level/level.h"

namespace corbel {

/// One scenario, run with its quakes and winds ever stronger. Those of the level's triggers are scaled too.
struct StrengthSweep {
    /// Factors, evenly spaced.
    struct Range {
        double low = 0;
        double high = 0;
        int steps = 0;
    };
    enum class Harm : std::uint8_t { Sound, Cracks, Sheds, Falls };
    static constexpr std::array<std::string_view, 4> harmNames{"sound", "cracks", "sheds", "falls"};
    /// A block has come down if it is broken or lost, or so many metres lower than it stood.
    static constexpr double drop = 1;
    /// A building sheds if any of it comes down, and falls with this share of its mass.
    static constexpr double fallenShare = 0.25;

    struct Step {
        double scale = 0;
        std::optional<double> peak; ///< of the strongest quake, in m/s²
        std::optional<double> wind; ///< the speed of the strongest one
    };
    struct Outcome {
        Harm harm = Harm::Sound;
        double down = 0;                ///< the share of its mass that came down
        std::optional<Vec3> firstCrack; ///< where it was first harmed
    };
    struct Row {
        std::string name;
        std::vector<Outcome> outcomes; ///< one for each step

        /// The first step at which it comes to at least this.
        [[nodiscard]] std::optional<std::size_t> firstWith(Harm harm) const;
    };

    std::vector<Step> steps;
    std::vector<Row> buildings; ///< those that have blocks
};

/// How strong a scenario is, as it is. It has neither a peak nor a wind if there is nothing to scale.
StrengthSweep::Step strengthOf(const Level& level, const Scenario& scenario);

/// Fails if there is nothing to scale, or the range takes it past a limit. Throws if it is cancelled.
Result<StrengthSweep> sweepStrength(const Level& level, const Scenario& scenario, const StrengthSweep::Range& range,
                                    Progress& progress);

} // namespace corbel

#pragma once

#include "engine/level/scenario.h"

namespace corbel {

/// What a player is asked to do in a level, and with what.
struct Challenge {
    static constexpr int mostStars = 3;
    static constexpr double defaultSeconds = 120;

    struct Goal {
        std::string text;
        Condition condition;

        bool operator==(const Goal&) const = default;
    };

    std::string title;
    std::string text;
    std::vector<std::string> hints; ///< shown on request, one at a time
    GearCounts tools;
    double seconds = defaultSeconds;
    std::vector<Goal> goals; ///< never empty
    std::vector<Goal> spare; ///< these must hold in every frame
    std::vector<int> stars;  ///< numbers of tools; each that is exceeded costs a star
    std::string solution;    ///< the name of a scenario, or empty if none has been recorded
    /// The name of a zone, or empty. Firing enters it, and no goal counts before its triggers have fired.
    std::string ordeal;
    std::string unknownFields;

    [[nodiscard]] int lastFrame() const;
    /// For a win with this many tools, which has at least one.
    [[nodiscard]] int starsFor(int toolsUsed) const;
    /// The most tools with which a win still has this many stars.
    [[nodiscard]] int mostToolsFor(int starCount) const;
    [[nodiscard]] bool isSolvedBy(const Scenario& scenario) const;

    bool operator==(const Challenge&) const = default;
};

/// The tool that an operation spends. Those of free play count as the tool that is most like them.
std::optional<Gear> gearSpentBy(const Action::Operation& operation);

} // namespace corbel

#pragma once

#include "engine/core/progress.h"
#include "engine/simulation/standing/shoring.h"

namespace corbel {

/// What had to be done for buildings to stand.
struct StandReport {
    static constexpr double worstLoad = 0.7;

    struct Strengthening {
        std::string material;
        double factor;
    };

    std::int64_t dropped = 0; ///< blocks that floated
    std::int64_t added = 0;   ///< to join larger floating parts to the rest
    Shoring shoring;
    std::vector<Strengthening> strengthened;
    std::int64_t droppedInParts = 0; ///< those of `dropped` that were no specks, and out of reach of any post
    double stiffening = 1;           ///< of all their materials, against buckling
    std::size_t unsolved = 0;        ///< buildings whose loads are not known, and which may still fall

    /// A sentence for each thing that was done, or one to say that nothing had to be.
    [[nodiscard]] std::vector<std::string> sentences() const;
    /// For changes so large that the result is hardly the model any more.
    [[nodiscard]] std::vector<std::string> warnings() const;
    [[nodiscard]] bool stands() const { return unsolved == 0; }
};

/// Joins or drops what floats of these buildings, shores them up, and strengthens their materials just enough for the
/// worst load and against buckling. No other building changes. It throws if it is cancelled.
StandReport makeStand(Level& level, const std::function<bool(BuildingId)>& isChosen, Progress* progress = nullptr);

} // namespace corbel

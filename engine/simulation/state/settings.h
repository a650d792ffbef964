#pragma once

#include "engine/core/tuning.h"
#include "engine/level/level.h"
#include "engine/math/cube_root.h"
#include "engine/structure/cracking/failure.h"

namespace corbel {

/// The tuned numbers under one level's rules, and what follows from them.
struct Settings : Tuning {
    explicit Settings(const Level& level, const Tuning& tuning = {})
        : Tuning(tuning), hasLoads(level.hasLoads()), detail(level.detail), fragmentScale(1 / cubeRoot(level.detail)) {
        // The classic rules have their own formulas for damage, which stands in for the loads that they lack.
        if (!hasLoads) {
            damageRate = 2;
            blastCore = 1;
            fastestBlastPush = 30;
        }
    }

    bool hasLoads;        ///< or else joints never fail
    double detail;        ///< scales the number of fragments
    double fragmentScale; ///< of their length, which gives that many

    /// To a block. A cubic metre is the measure of strength, so a smaller one takes its share.
    [[nodiscard]] double impactDamage(double speed, double mass, const BlockKind& kind) const {
        const double share = hasLoads ? std::min(1.0, kind.volume()) : 1;
        return std::max(0.0, speed - harmlessSpeed) * std::sqrt(mass / 1000) * damageRate * share;
    }
    /// In seconds. A faster impact has less time to spread, and punches a hole where a slow one topples.
    [[nodiscard]] double impactTime(double speed) const { return impactScale / (speed * speed); }
    /// In m/s². Less moves nothing that is lower than a hundred times its width.
    [[nodiscard]] double feltAcceleration() const { return loadTolerance * loadTolerance * gravity; }
    [[nodiscard]] int periodInFrames() const { return whole(period); }

    [[nodiscard]] FailureSettings forBuildings() const { return {*this}; }
    /// Pieces are many, and a solid has many more sections to a lump than a wall has.
    [[nodiscard]] FailureSettings coarsely() const { return {*this, 0.2}; }

    /// What a collapse earns in a frame for its buildings, and for each of its hits and its pieces.
    [[nodiscard]] Effort effortForBuildings() const { return static_cast<Effort>(effort); }
    [[nodiscard]] Effort effortForHits() const { return effortForBuildings() / 4; }
    [[nodiscard]] Effort effortForPieces() const { return effortForBuildings() / 2; }
    /// The last two may borrow from later frames, so that a lone event is worked out in full.
    [[nodiscard]] Effort maxDebt() const { return 3 * effortForBuildings(); }
    /// A piece that takes more goes on in the next frame.
    [[nodiscard]] Effort effortForOnePiece() const { return 4 * effortForBuildings(); }
};

/// Of one step of the physics, as measured in a heap.
inline Effort effortOfStepping(std::size_t pieces) {
    return 11'000 * static_cast<Effort>(pieces);
}

} // namespace corbel

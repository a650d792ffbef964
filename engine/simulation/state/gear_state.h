#pragma once

#include "engine/core/hash.h"
#include "engine/level/gear.h"
#include "engine/simulation/state/anchors.h"

namespace corbel {

/// A winch's cable or a wrecking ball's chain, from a block to a point that does not move.
struct Cable {
    Gear gear = Gear::Winch;
    std::uint32_t anchor = 0;
    Vec3 to{0};
    Vec3 from{0}; ///< where its block was at first
    Cause cause;
    int age = 0;      ///< in frames
    double force = 0; ///< with which it pulls on a standing block
};

/// A box that a game moves. Nothing moves it but the game.
struct GameBody {
    static constexpr std::uint32_t footCount = 4;

    BodyAction box;
    Vec3 velocity{0}; ///< in this frame
    Vec3 spin{0};
    Cause cause;
    std::uint32_t firstFoot = 0; ///< an anchor, which the others follow
    bool isThere = true;
};

/// What the player's tools and weight are doing in one frame.
struct GearState {
    /// A piece in the hand, and where the hand wants it.
    struct Hold {
        std::uint32_t anchor = 0;
        Vec3 at{0};
    };

    std::vector<Cable> cables;
    std::optional<Hold> hold;
    std::optional<std::uint32_t> feet; ///< an anchor, which is on no block while the player is on none

    std::vector<GameBody> bodies; ///< by their numbers. One that was removed stays, to keep its anchors.

    [[nodiscard]] bool isBusy() const { return !cables.empty() || hold; }
    void addPullsOnStanding(const Anchors& anchors, std::vector<PointLoad>& pulls) const;
    /// Adds nothing while no tool is at work.
    void addTo(Hasher& hasher, const Anchors& anchors) const;
};

} // namespace corbel

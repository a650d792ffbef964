#pragma once

#include "engine/core/hash.h"
#include "engine/level/level.h"
#include "engine/physics/links/link_constraint.h"
#include "engine/simulation/state/anchors.h"
#include "engine/simulation/state/gear_state.h"

#include "engine/simulation/ties/ties.h"
#include <set>

namespace corbel {

/// What a simulation takes from a level's entities and links. Each list goes by place, so the order in a file changes
/// no bit. Only the charges that a player sticks on are added later.
struct Rig {
    struct Link {
        LinkId link;
        LinkConstraint constraint;          ///< but for its ends
        std::array<std::uint32_t, 2> grips; ///< anchors where it pulls
        std::array<Vec3, 2> inBlocks;       ///< from each of those to the link's point in that block, as authored
    };

    struct Charge {
        EntityId entity;
        std::string name; ///< folded
        BlastAction blast;
        int delay;            ///< in frames
        bool isStuck = false; ///< then it is no entity, and `entity` is only its anchor
    };

    struct Trigger {
        EntityId entity;
        Vec3 at;
        std::string zone; ///< folded
        std::optional<Condition> when;
        std::vector<Action> actions;
    };

    std::vector<Link> links;
    std::vector<Charge> charges;
    std::vector<Trigger> triggers;
    int lastAwaitedFrame = 0; ///< that any trigger's condition waits for
};

/// A place where a rope runs over something.
struct RopeBend {
    std::uint32_t anchor = 0;
    Vec3 outward{0}; ///< from what it lies on, in the grid of that
    PointLoad load;
};

struct LinkState {
    bool isSnapped = false;
    double force = 0;                        ///< in newtons
    std::array<PointLoad, 2> loads;          ///< on the block at each end
    Vec3 noted{0};                           ///< the force that a building on either end was last solved for
    std::vector<RopeBend> bends;             ///< from its first end to its second
    std::vector<std::uint32_t> spareAnchors; ///< of the bends that it has left
};

/// Something that is due at a later frame.
struct Fuse {
    int frame = 0;
    Cause cause;
};

/// The state of a level's entities and links in one frame.
struct ThingStates {
    Shared<Rig> rig;
    Anchors anchors; ///< first one for each of the level's entity ids
    SharedList<LinkState, 32> links;
    Shared<std::map<std::uint32_t, Fuse>> burning; ///< by charge
    Shared<std::set<EntityId>> spent;              ///< the charges that have gone off, and the triggers that have fired
    Shared<std::map<std::uint32_t, Fuse>> running; ///< by trigger, with the frame from which its actions count
    std::pair<std::size_t, std::uint64_t> watched; ///< the events and the standing blocks when triggers were last asked

    GearState gear;
    Ties ties;

    /// For frame 0. `rubble` is the level's kept rubble, and no building has come loose yet.
    static ThingStates of(const Level& level, const PieceSet& rubble);

    /// Whether something is yet to happen by itself.
    [[nodiscard]] bool isPending(int frame) const {
        return !burning->empty() || !running->empty() || frame < rig->lastAwaitedFrame || gear.isBusy();
    }
    /// False once its block has broken, or for a charge once it has gone off.
    [[nodiscard]] bool isThere(EntityId id, const Entity& entity) const {
        return !anchors[id].isGone && (entity.kind() != EntityKind::Charge || !spent->contains(id));
    }
    /// Whether the player has stuck this charge on, and it has yet to go off.
    [[nodiscard]] bool isPrimed(const Rig::Charge& charge) const {
        return charge.isStuck && !anchors[charge.entity].isGone && !spent->contains(charge.entity);
    }
    /// Whether entering the zone of this name would still fire a trigger.
    [[nodiscard]] bool awaitsEntry(const std::string& zone) const;
    /// The anchors that a link runs through, from its first end to its second.
    [[nodiscard]] std::vector<std::uint32_t> courseOf(std::size_t link) const;
    /// What links, ties, winches and the player's weight do to standing blocks.
    [[nodiscard]] std::vector<PointLoad> pullsOnStanding() const;
    void addTo(Hasher& hasher, int frame) const;
};

} // namespace corbel

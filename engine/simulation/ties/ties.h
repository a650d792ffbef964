#pragma once

#include "engine/physics/bodies/piece_set.h"
#include "engine/physics/links/link_constraint.h"
#include <functional>

namespace corbel {

/// Like ductile joints in one plane, across which a structure has parted. They hold its parts together with their
/// plastic forces, until they tear.
struct Tie {
    struct End {
        PieceId holder = standingBlocksId; ///< or a piece, or for the second `groundId`
        Pose pose;                         ///< of the section in its grid, with x from the first end to the second
        PointLoad load;                    ///< on it, in that grid and about the section's centre
    };
    struct Strand {
        std::array<Cell, 2> cells; ///< of its blocks, in their holders' grids
        Vec3 arm{0};               ///< from the section's centre, in its axes
        std::uint32_t id = 0;      ///< no other has had it
    };

    std::array<End, 2> ends;
    TieSection section; ///< of each strand
    Shared<std::vector<Strand>> strands;
    double play = 0; ///< in radians: a buckled member bends so far before its strength counts
    TieState state;
    Vec3 noted{0}; ///< the force that a building on either end was last solved for

    [[nodiscard]] TieConstraint constraintIn(const MaterialTable& materials) const;
    /// Whether it has turned or stretched further than its material can.
    [[nodiscard]] bool isTorn(const TieConstraint& own) const;
    /// Spreads the load on one end over its blocks, as plane sections would.
    void addLoadsOn(std::size_t end, std::vector<PointLoad>& loads) const;
    [[nodiscard]] Pose poseOf(std::size_t end, const PieceSet& pieces) const {
        return ends[end].holder < standingBlocksId ? pieces[ends[end].holder].gridPose().carrying(ends[end].pose)
                                                   : ends[end].pose;
    }
};

/// All ties, as a value.
struct Ties {
    Shared<std::vector<Tie>> all;
    std::uint32_t strandsMade = 0;

    /// Gives its strands their ids, and moves its section to their middle.
    void add(Tie tie);
    /// The blocks of `holder` have gone to others. `heirOf(cell)` says to which, or none if that block is gone. The
    /// grids of those that differ from `holder` start at `origin`.
    void follow(PieceId holder, const std::function<std::optional<PieceId>(const Cell&)>& heirOf,
                const Cell& origin = Cell(0));
    /// The standing `blocks`, which are in grid order, have become a piece whose grid has its origin at `origin`.
    void followDetachment(std::span<const Block> blocks, const Cell& origin, PieceId piece);
    /// The pieces from `firstPart` on are what is left of `whole`, which may be nothing.
    void followSplit(PieceId whole, const PieceSet& pieces, PieceId firstPart);

    /// For each id, the lowest among the pieces that ties join it to.
    [[nodiscard]] std::vector<PieceId> groupsOf(const PieceSet& pieces) const;
};

} // namespace corbel

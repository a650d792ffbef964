#pragma once

#include "engine/runtime/snapshot/archive.h"
#include "engine/simulation/failure/piece_job.h"
#include "engine/simulation/failure/solve_job.h"
#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// Passes the parts of a state through an archive. What is read is checked against the level, and against the numbers
/// of pieces and events.
class PartTransfer : public Transfer<PartTransfer> {
public:
    PartTransfer(Archive& archive, const MaterialTable& materials) : Transfer(archive), materials_(materials) {}

    /// For a snapshot from before there was the built-in `reinforced-concrete`, which moved the ids of all after it.
    void skipNewestMaterial() { lacksNewestMaterial_ = true; }
    /// For one from before blocks kept their Minecraft states.
    void skipStates() { lacksStates_ = true; }
    /// Comes before anything that names a piece or an event.
    void passCounts(PieceId& pieces, EventIndex& events);
    /// Each as what differs from `base`.
    void passChanges(BlockGrid& blocks, const BlockGrid& base);
    void passChanges(Terrain& terrain, const Terrain& base);
    void passUses(int& count);
    void passSorted(std::vector<Block>& blocks);
    void passDigest(std::uint64_t& digest) { archive().bits(digest, sizeof(digest)); }

    using Transfer::pass;
    void pass(BlockKind& kind);
    void pass(Block& block);
    void pass(JointStates& joints);
    void pass(Cause& cause);
    void pass(Event& event);
    void pass(ContactPoint& point);
    void pass(Contact& contact);
    void pass(ContactLoad::Point& point) { (*this)(point.at, point.force, point.impulse); }
    void pass(ContactLoad& contact) {
        (*this)(contact.other, contact.normal, contact.points);
        archive().require(!contact.points.empty());
    }
    void pass(Piece& piece);
    void pass(Anchor& anchor);
    void pass(Tie& tie);
    void pass(Tie::Strand& strand) { (*this)(strand.cells, strand.arm, strand.id); }
    void pass(JointState& state) {
        state = static_cast<JointState>(1 + choice(static_cast<int>(state) - 1, jointStateNames.size() - 1));
    }
    void pass(Cable& cable);
    void pass(GameBody& body);
    void pass(Rig::Charge& charge);
    void pass(Disturbance& change);
    void pass(Score& score);
    void pass(PointLoad& load) { (*this)(load.cell, load.at, load.force, load.moment); }
    void pass(SpatialVector& vector) { (*this)(vector.along, vector.about); }
    void pass(BlockLoad& load) { (*this)(load.block, load.at, load.load); }
    void pass(LinkState& rigged) { (*this)(rigged.isSnapped, rigged.force, rigged.loads, rigged.noted); }
    void pass(RopeBend& bend) { (*this)(bend.anchor, bend.outward, bend.load); }
    void pass(Fuse& fuse) { (*this)(fuse.frame, fuse.cause); }
    void pass(SupportReaction& reaction) { (*this)(reaction.force, reaction.at, reaction.blocks); }
    void pass(Collapse& collapse);
    void pass(Collapses& collapses);
    void pass(GearState::Hold& hold) { (*this)(hold.anchor, hold.at); }
    void pass(SolveJob::Depth& depth) { depth = choice(depth, 2); }

private:
    /// All its bits count, so it is passed as a signed number.
    void passCollapseId(CollapseId& id);
    void passShape(Shape& shape);
    void passPart(BlockKind& kind);
    void passEdit(TerrainEdit& edit);
    void passPlace(Vec3& at);
    void passPieceId(std::optional<PieceId>& id);

    const MaterialTable& materials_;
    bool lacksNewestMaterial_ = false;
    bool lacksStates_ = false;
    PieceId pieces_ = 0;
    EventIndex events_ = 0;
    std::vector<BlockKind> kinds_; ///< in the order in which they were met
    std::map<BlockKind, std::size_t> kindNumbers_;
};

} // namespace corbel

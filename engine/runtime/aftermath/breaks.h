#pragma once

#include "engine/level/level.h"
#include "engine/meshing/broken/broken_mesher.h"
#include "engine/physics/bodies/piece.h"

namespace corbel {

/// Splinters, bars and shards reach this far out of their blocks.
constexpr double raggedReach = 1;

/// Blocks as they look once they have broken away from others.
struct BrokenBlocks {
    BlockGrid plain; ///< those that are meshed as ever
    BrokenMesher::Meshes meshes;
};

/// Finds the broken faces in a run of a level, by what its blocks once were joined to. It is safe on any thread.
class Breaks {
public:
    explicit Breaks(const Level& level);

    [[nodiscard]] Remnant remnantOf(const BlockGrid& standing) const { return {standing, whole_, Cell(0), materials_}; }
    /// `blocks` are the piece's.
    [[nodiscard]] BrokenBlocks ofPiece(const Piece& piece, const BlockGrid& blocks) const;
    /// For the standing blocks within `bounds` that are `wanted`. It takes those that it redraws out of `plain`.
    [[nodiscard]] BrokenBlocks ofStanding(const BlockGrid& standing, BlockGrid plain, const Box& bounds,
                                          const BrokenMesher::FrameTest& wanted) const;

private:
    BlockGrid whole_;
    BlockGrid panes_;
    Shared<std::vector<KeptRubble>> kept_;
    MaterialTable materials_;
};

/// The broken faces of all that stands. It is a value whose copies share what is unchanged, and follows a run at a cost
/// in proportion to the blocks that come and go.
class BrokenStanding {
public:
    struct Patch {
        std::map<Cell, BrokenBlock, GridOrder> blocks;
        BrokenMesher::Meshes meshes;
        Box bounds;
    };
    using Patches = std::map<Int3, Shared<Patch>, GridOrder>;

    BrokenStanding() = default;
    /// From the blocks of frame 0.
    explicit BrokenStanding(const BlockGrid& start) : standing_(start), plain_(start) {}

    void update(const BlockGrid& standing, const Breaks& breaks);

    /// The standing blocks that are meshed as ever.
    [[nodiscard]] const BlockGrid& plain() const { return plain_; }
    /// By chunk.
    [[nodiscard]] const Patches& patches() const { return *patches_; }
    [[nodiscard]] const Patch& shards() const { return *shards_; }

private:
    /// Returns whether anything has changed. `broken` has no sides for a block that is whole, or gone.
    bool note(const BrokenBlock& broken);
    void remesh(const Int3& key, const Remnant& remnant);
    void updateShards(const BlockGrid::Changes& changes, const Remnant& remnant);

    BlockGrid standing_;
    BlockGrid plain_;
    BlockGrid lostPanes_;
    Shared<Patches> patches_;
    Shared<Patch> shards_;
};

} // namespace corbel

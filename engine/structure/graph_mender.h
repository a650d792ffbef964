#pragma once

#include "engine/structure/structure.h"

namespace corbel {

/// Makes the graphs of buildings. It can keep one, and mends that when the same building is asked for after a change.
/// The result is the same to the bit as if it had been built anew. It is a value that is cheap to copy.
class GraphMender {
public:
    struct Site {
        const BlockGrid& blocks;
        const JointStates& joints;
        const MaterialTable& materials;
        GroundField& ground;
    };

    /// Of all that is joined to `member`. None if that is past the limit of a solve.
    [[nodiscard]] std::optional<Structure> graphOf(const Block& member, const Site& site,
                                                   const Progress* progress = nullptr) const;
    /// Of these blocks of a building, which are in grid order. If they are cut off from more of it, that holds them.
    [[nodiscard]] Structure patchOf(std::vector<Block> blocks, const Site& site, bool isCutOff) const;
    /// Of a piece's blocks. It is safe on any thread.
    [[nodiscard]] Structure freeGraphOf(std::span<const Block> blocks, const JointStates& joints,
                                        const MaterialTable& materials, const Pose& gridPose = {}) const;
    /// A small one is not worth keeping, and leaves the last in its place.
    void keep(const Structure& graph, const Site& site);
    /// If these blocks are of the graph that it has kept, it holds on to that for the pieces that they will make.
    void noteLeaving(std::span<const Block> blocks);

    struct Kept;

private:
    std::shared_ptr<const Kept> kept_;
    std::array<std::shared_ptr<const Kept>, 3> sources_; ///< of the latest large pieces
};

} // namespace corbel

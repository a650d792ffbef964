#pragma once
#include "engine/structure/cracking/failure.h"
#include "engine/structure/linear/linear_statics.h"

namespace corbel {

/// The utilisation of every joint of one anchored structure, for showing. Equal structures share what was solved.
///
/// Its cracks are open as far as the simulation's own analysis finds. Those openings are imposed on the bonded
/// structure as dislocations, which keeps the solve of every block linear.
class StructureLoad {
public:
    struct LoadedJoint {
        Utilisation load;
        Vec3 at;
    };
    struct Solution {
        Equilibrium equilibrium;
        std::vector<Utilisation> loads;      ///< of each block's worst joint
        std::vector<LoadedJoint> overloaded; ///< the worst first
        LoadedJoint worst{};
        BucklingShape buckling; ///< a share of under a twentieth may be given as 0
    };
    /// Solutions that had no warm start, by their frameworks' digests. Using one changes no bit of the result.
    using Solutions = std::map<std::uint64_t, std::weak_ptr<const Solution>>;

    /// The solve is warm-started with the displacements of the same blocks in `earlier`.
    explicit StructureLoad(Structure graph, std::span<const std::shared_ptr<const StructureLoad>> earlier = {},
                           Solutions* known = nullptr, const Progress* progress = nullptr);

    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
    /// A floating building has no loads, and is not counted as unsolved.
    [[nodiscard]] bool isGrounded() const { return solution_ != nullptr; }
    [[nodiscard]] bool isUnsolved() const { return solution_ && !solution_->equilibrium.converged; }
    [[nodiscard]] bool hasLoads() const { return solution_ && solution_->equilibrium.converged; }
    /// Only if it has loads.
    [[nodiscard]] const Solution& solution() const { return *solution_; }
    [[nodiscard]] Vec3 placeOf(const LoadedJoint& joint) const { return joint.at + blocks_[0].bounds().min; }
    [[nodiscard]] std::optional<std::size_t> indexOf(const Cell& cell) const;

    /// Calls `visit(index, own)` for each of `others`, in grid order, that starts where its block `own` does.
    template <class Visit>
    void forEachShared(std::span<const Block> others, const Visit& visit) const {
        auto own = std::ranges::lower_bound(blocks_, others[0].cell, GridOrder(), &Block::cell);
        for (std::size_t index = 0; index < others.size() && own != blocks_.end();) {
            if (own->cell == others[index].cell) {
                visit(index++, own++ - blocks_.begin());
            } else if (GridOrder()(own->cell, others[index].cell)) {
                ++own;
            } else {
                ++index;
            }
        }
    }

private:
    std::vector<Block> blocks_;
    std::shared_ptr<const Solution> solution_;
};

} // namespace corbel

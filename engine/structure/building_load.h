#pragma once

#include "engine/structure/equilibrium.h"

namespace corbel {

enum class LoadSolver : std::uint8_t {
    Fast,
    Pinned, ///< that of the structural rules, whose results must keep their bits
};

/// The loads of one connected building. Equal buildings share what was solved.
class BuildingLoad {
public:
    struct LoadedJoint {
        Load load;
        Vec3 at;
        std::uint32_t a; ///< indices of its blocks; the same twice for the ground
        std::uint32_t b;
        std::uint32_t index; ///< among its joint graph's joints
    };
    struct Solution {
        Equilibrium equilibrium;
        std::vector<Load> loads;             ///< of each block's worst joint
        std::vector<LoadedJoint> overloaded; ///< the worst first
        LoadedJoint worst{};
    };
    /// Solutions that had no warm start, by their frameworks' digests. Using one changes no bit of the result.
    using Solutions = std::map<std::uint64_t, std::weak_ptr<const Solution>>;

    /// The solve is warm-started with the displacements of the same blocks in `earlier`.
    BuildingLoad(const JointGraph& graph, LoadSolver solver,
                 std::span<const std::shared_ptr<const BuildingLoad>> earlier = {}, Solutions* known = nullptr,
                 const Progress* progress = nullptr);

    /// One that serves only to warm-start others.
    BuildingLoad(std::vector<Block> blocks, std::vector<Twist> displacements)
        : blocks_(std::move(blocks)),
          solution_(std::make_shared<Solution>(Solution{{std::move(displacements), true}})) {}

    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
    /// A floating building has no loads, and is not counted as unsolved.
    [[nodiscard]] bool isGrounded() const { return solution_ != nullptr; }
    [[nodiscard]] bool isUnsolved() const { return solution_ && !solution_->equilibrium.converged; }
    [[nodiscard]] bool hasLoads() const { return solution_ && solution_->equilibrium.converged; }
    /// Only if it has loads.
    [[nodiscard]] const Solution& solution() const { return *solution_; }
    [[nodiscard]] Vec3 placeOf(const LoadedJoint& joint) const { return joint.at + toMetres(blocks_[0].cell); }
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

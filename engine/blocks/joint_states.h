#pragma once

#include "engine/blocks/block.h"
#include "engine/core/shared.h"

#include <map>
#include <ranges>
#include <span>

namespace corbel {

/// What a joint can still carry.
enum class JointState : std::uint8_t {
    Bonded,  ///< everything
    Cracked, ///< compression, and shear until it gapes
    Slipped, ///< compression and friction
    Yielded, ///< a ductile joint's plastic forces. Bars carry those across a crack too.
};
constexpr std::array<std::string_view, 4> jointStateNames{"bonded", "cracked", "slipped", "yielded"};

/// The joints that are no longer bonded, each by the lowest cells of its two blocks. A block's joint with the ground is
/// the one with itself.
class JointStates {
public:
    using Pair = std::pair<Cell, Cell>;
    struct Order {
        bool operator()(const Pair& a, const Pair& b) const {
            return a.first != b.first ? GridOrder()(a.first, b.first) : GridOrder()(a.second, b.second);
        }
    };
    using Map = std::map<Pair, JointState, Order>;

    /// Each is listed from both sides.
    [[nodiscard]] const Map& all() const { return *states_; }
    [[nodiscard]] bool empty() const { return states_->empty(); }
    [[nodiscard]] bool sameAs(const JointStates& other) const { return states_.sameAs(other.states_); }
    [[nodiscard]] JointState between(const Cell& a, const Cell& b) const;
    /// Those whose first cell lies, in grid order, from `first` to `last`.
    [[nodiscard]] std::ranges::subrange<Map::const_iterator> from(const Cell& first, const Cell& last) const {
        return {firstOf(first), firstOf(last + axisStep(0))};
    }
    /// Those between two of these blocks, which are in grid order, moved by `offset`. None is with the ground.
    [[nodiscard]] JointStates among(std::span<const Block> blocks, const Cell& offset) const;

    void set(const Cell& a, const Cell& b, JointState state);
    /// For a block that is gone.
    void forget(const Cell& cell);

private:
    [[nodiscard]] Map::const_iterator firstOf(const Cell& cell) const;

    Shared<Map> states_;
};

} // namespace corbel

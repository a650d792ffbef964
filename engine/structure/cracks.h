#pragma once

#include "engine/blocks/block.h"

#include <set>

namespace corbel {

/// The joints that hold no more, each by the lowest cells of its two blocks. A block's joint with the ground is the one
/// with itself.
class Cracks {
public:
    using Pair = std::pair<Cell, Cell>;
    struct Order {
        bool operator()(const Pair& a, const Pair& b) const {
            return a.first != b.first ? GridOrder()(a.first, b.first) : GridOrder()(a.second, b.second);
        }
    };

    /// Each is listed from both sides.
    [[nodiscard]] const std::set<Pair, Order>& all() const { return *pairs_; }
    [[nodiscard]] bool sameAs(const Cracks& other) const { return pairs_.sameAs(other.pairs_); }
    [[nodiscard]] bool parts(const Cell& a, const Cell& b) const {
        return !pairs_->empty() && pairs_->contains({a, b});
    }

    void add(const Cell& a, const Cell& b) { pairs_.edit().insert({{a, b}, {b, a}}); }

    /// For a block that is gone.
    void forget(const Cell& cell) {
        const Pair first{cell, Cell(std::numeric_limits<int>::min())};
        for (auto found = pairs_->lower_bound(first); found != pairs_->end() && found->first == cell;
             found = pairs_->lower_bound(first)) {
            const Cell other = found->second;
            pairs_.edit().erase({cell, other});
            pairs_.edit().erase({other, cell});
        }
    }

private:
    Shared<std::set<Pair, Order>> pairs_;
};

} // namespace corbel

#pragma once

#include "engine/math/box.h"

#include <span>
#include <vector>

namespace corbel {

/// A bounding-box hierarchy over a fixed list of boxes.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// Calls `visit(index)` for each box that overlaps `box`, in an order that depends on the list alone.
    template <class Visit>
    void forEachOverlap(const Box& box, const Visit& visit) const {
        forEachOverlapFrom(0, box, visit);
    }

    /// The same, for the boxes from index `first` on.
    template <class Visit>
    void forEachOverlapFrom(std::uint32_t first, const Box& box, const Visit& visit) const {
        for (std::size_t i = 0; i < nodes_.size();) {
            const Node& node = nodes_[i];
            const bool overlaps = node.item >= first && node.box.overlaps(box);
            if (overlaps && node.span == 1) {
                visit(node.item);
            }
            i += overlaps ? 1 : node.span;
        }
    }

private:
    /// Nodes are in depth-first order; `span` counts a node and all below it.
    struct Node {
        Box box;
        std::uint32_t span;
        std::uint32_t item; ///< the highest index below it
    };
    struct Leaf {
        Vec3 centre;
        std::uint32_t item;
    };
    void build(std::size_t self, std::span<const Box> boxes, std::span<Leaf> leaves);

    std::vector<Node> nodes_;
};

} // namespace corbel

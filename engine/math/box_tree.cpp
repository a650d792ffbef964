#include "engine/math/box_tree.h"

#include "engine/core/parallel.h"

namespace corbel {

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<Leaf> leaves;
    leaves.reserve(boxes.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        leaves.push_back({boxes[i].centre(), i});
    }
    if (!leaves.empty()) {
        nodes_.resize(2 * boxes.size() - 1);
        build(0, boxes, leaves);
    }
}

void BoxTree::build(std::size_t self, std::span<const Box> boxes, std::span<Leaf> leaves) {
    nodes_[self] = {boxes[leaves[0].item], static_cast<std::uint32_t>(2 * leaves.size() - 1), leaves[0].item};
    if (leaves.size() == 1) {
        return;
    }
    Box centres;
    for (const Leaf& leaf : leaves) {
        centres.include(leaf.centre);
    }
    const int axis = largestAxis(centres.size());
    const std::size_t half = leaves.size() / 2;
    // Ties go by index, so the halves do not depend on the standard library.
    std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Leaf& leaf) { return std::pair(leaf.centre[axis], leaf.item); });
    const auto buildLower = [&] { build(self + 1, boxes, leaves.first(half)); };
    const auto buildUpper = [&] { build(self + 2 * half, boxes, leaves.subspan(half)); };
    constexpr std::size_t minShared = 400;
    if (leaves.size() < minShared) {
        buildLower();
        buildUpper();
    } else {
        inParallel(buildLower, buildUpper);
    }
    nodes_[self].box = nodes_[self + 1].box;
    nodes_[self].box.include(nodes_[self + 2 * half].box);
    nodes_[self].item = std::max(nodes_[self + 1].item, nodes_[self + 2 * half].item);
}

} // namespace corbel

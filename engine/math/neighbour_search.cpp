#include "engine/math/neighbour_search.h"

#include <numeric>

namespace corbel {

NeighbourSearch::NeighbourSearch(std::span<const Box4> boxes) : order_(boxes.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    quads_.reserve(boxes.size() / 3 + 1);
    if (!boxes.empty()) {
        build(boxes, order_);
    }
}

Box4 NeighbourSearch::build(std::span<const Box4> boxes, std::span<std::uint32_t> items) {
    constexpr std::size_t largestCluster = 16;
    constexpr float widestCluster = 16;
    const auto centreOf = [&](std::uint32_t item) { return (boxes[item].min + boxes[item].max) * 0.5F; };
    Box4 centres;
    for (const std::uint32_t item : items) {
        centres.include({centreOf(item), centreOf(item)});
    }
    const int axis = largestAxis(centres.max - centres.min);
    const std::size_t self = nodes_.size();
    nodes_.push_back({.cluster = static_cast<std::uint32_t>(clusters_.size())});
    if (items.size() == 1 || (items.size() <= largestCluster && (centres.max - centres.min)[axis] < widestCluster)) {
        return nodes_[self].bounds = addCluster(boxes, items);
    }
    // Lomuto's partition, without a branch that could not be predicted.
    const float middle = (centres.min + centres.max)[axis] / 2;
    std::size_t lower = 0;
    for (std::uint32_t& item : items) {
        const bool isLower = boxes[item].min[axis] + boxes[item].max[axis] < 2 * middle;
        std::swap(item, items[lower]);
        lower += isLower ? 1 : 0;
    }
    lower = lower == 0 || lower == items.size() ? items.size() / 2 : lower;
    Box4 bounds = build(boxes, items.first(lower));
    bounds.include(build(boxes, items.subspan(lower)));
    nodes_[self] = {bounds, static_cast<std::uint32_t>(nodes_.size() - self)};
    return bounds;
}

Box4 NeighbourSearch::addCluster(std::span<const Box4> boxes, std::span<const std::uint32_t> items) {
    Cluster& cluster = clusters_.emplace_back(Cluster{{},
                                                      static_cast<std::uint32_t>(items.data() - order_.data()),
                                                      static_cast<std::uint32_t>(items.size()),
                                                      static_cast<std::uint32_t>(quads_.size())});
    for (std::size_t member = 0; member < items.size(); ++member) {
        const Box4& box = boxes[items[member]];
        const std::size_t lane = member % 4;
        Quad& quad = lane == 0 ? quads_.emplace_back() : quads_.back();
        for (int axis = 0; axis < 3; ++axis) {
            quad.min[axis][lane] = box.min[axis];
            quad.max[axis][lane] = box.max[axis];
        }
        quad.items[lane] = static_cast<std::int32_t>(items[member]);
        cluster.bounds.include(box);
    }
    return cluster.bounds;
}

void NeighbourSearch::findClustersNear(std::size_t cluster, std::vector<std::uint32_t>& found) const {
    found.clear();
    for (std::size_t index = 0; index < nodes_.size();) {
        const Node& node = nodes_[index];
        const bool overlaps = node.bounds.overlaps(clusters_[cluster].bounds);
        if (overlaps && node.span == 1) {
            found.push_back(node.cluster);
        }
        index += overlaps ? 1 : node.span;
    }
}

void NeighbourSearch::findBoxesIn(std::span<const std::uint32_t> clusters, const Box4& box, std::uint32_t first,
                                  std::vector<std::uint32_t>& found) const {
    found.clear();
    const Axes4 min{broadcast<0>(box.min), broadcast<1>(box.min), broadcast<2>(box.min)};
    const Axes4 max{broadcast<0>(box.max), broadcast<1>(box.max), broadcast<2>(box.max)};
    for (const std::uint32_t index : clusters) {
        const Cluster& cluster = clusters_[index];
        if (!cluster.bounds.overlaps(box)) {
            continue;
        }
        const std::span quads = std::span(quads_).subspan(cluster.firstQuad, (cluster.count + 3) / 4);
        unsigned hits = 0;
        for (std::size_t quad = 0; quad < quads.size(); ++quad) {
            Mask4 overlaps = quads[quad].items >= static_cast<std::int32_t>(first);
            for (int axis = 0; axis < 3; ++axis) {
                overlaps &= (quads[quad].min[axis] <= max[axis]) & (quads[quad].max[axis] >= min[axis]);
            }
            hits |= bitsOf(overlaps) << 4 * quad;
        }
        for (; hits != 0; hits &= hits - 1) {
            found.push_back(order_[cluster.first + std::countr_zero(hits)]);
        }
    }
    std::ranges::sort(found);
}

} // namespace corbel

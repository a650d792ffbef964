#pragma once

#include "engine/math/float4.h"
#include <span>
#include <vector>

namespace corbel {

/// Finds which boxes of a list overlap each other. It sorts them into small clusters by place, so that it is quick to
/// make anew in each frame, and tries four at a time.
class NeighbourSearch {
public:
    explicit NeighbourSearch(std::span<const Box4> boxes);

    [[nodiscard]] std::size_t clusterCount() const { return clusters_.size(); }
    /// Each box is in one.
    [[nodiscard]] std::span<const std::uint32_t> membersOf(std::size_t cluster) const {
        return std::span(order_).subspan(clusters_[cluster].first, clusters_[cluster].count);
    }
    [[nodiscard]] const Box4& boundsOf(std::size_t cluster) const { return clusters_[cluster].bounds; }

    /// These two replace what `found` holds.
    void findClustersNear(std::size_t cluster, std::vector<std::uint32_t>& found) const;
    /// The boxes of those clusters that overlap `box`, from index `first` on, in rising order.
    void findBoxesIn(std::span<const std::uint32_t> clusters, const Box4& box, std::uint32_t first,
                     std::vector<std::uint32_t>& found) const;

private:
    struct Cluster {
        Box4 bounds;
        std::uint32_t first; ///< in `order_`
        std::uint32_t count;
        std::uint32_t firstQuad;
    };
    /// Four boxes side by side.
    struct Quad {
        Axes4 min{};
        Axes4 max{};
        Mask4 items{-1, -1, -1, -1};
    };
    /// They are in depth-first order.
    struct Node {
        Box4 bounds;
        std::uint32_t span = 1; ///< counts it and all below it
        std::uint32_t cluster = 0;
    };

    Box4 build(std::span<const Box4> boxes, std::span<std::uint32_t> items);
    Box4 addCluster(std::span<const Box4> boxes, std::span<const std::uint32_t> items);

    std::vector<std::uint32_t> order_;
    std::vector<Cluster> clusters_;
    std::vector<Quad> quads_;
    std::vector<Node> nodes_;
};

} // namespace corbel

#pragma once

#include "engine/math/spatial_tree.h"

namespace corbel {

/// Finds numbered boxes of any size by place. It is a value: copies are cheap and independent.
class BoxIndex {
public:
    struct Entry {
        std::uint32_t id;
        Box box;
    };

    void insert(std::uint32_t id, const Box& box);
    /// `box` must be the one that `id` was inserted with.
    void erase(std::uint32_t id, const Box& box);
    /// The ids whose boxes overlap `box`, in rising order.
    [[nodiscard]] std::vector<std::uint32_t> overlapping(const Box& box) const;
    /// The same, with their boxes.
    [[nodiscard]] std::vector<Entry> entriesIn(const Box& box) const;

    [[nodiscard]] bool sameAs(const BoxIndex& other) const {
        return std::ranges::equal(layers_, other.layers_, [](const auto& a, const auto& b) { return a.sameAs(b); });
    }

    /// About how much memory it does not share with `other`.
    [[nodiscard]] std::size_t bytesBeyond(const BoxIndex& other) const;

private:
    template <class Visit>
    void forEachOverlap(const Box& box, const Visit& visit) const;

    /// Each layer's buckets are eight times as wide as the last's. A box goes where it spans few of them.
    std::array<SpatialTree<std::vector<Entry>>, 4> layers_;
};

} // namespace corbel

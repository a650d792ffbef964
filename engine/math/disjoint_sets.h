#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace corbel {

/// Union-find. A set is named by its lowest member, so the result does not depend on the order of the unions.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::uint32_t find(std::uint32_t member) {
        while (parents_[member] != member) {
            parents_[member] = parents_[parents_[member]];
            member = parents_[member];
        }
        return member;
    }

    void unite(std::uint32_t a, std::uint32_t b) {
        const auto [low, high] = std::minmax({find(a), find(b)});
        parents_[high] = low;
    }

    /// For each member the number of its set. Sets are numbered from 0, in the order of their lowest members.
    [[nodiscard]] std::pair<std::vector<std::uint32_t>, std::uint32_t> numbered() && {
        std::uint32_t count = 0;
        // A parent is never higher than its child, so it has its number by then.
        for (std::uint32_t member = 0; member < parents_.size(); ++member) {
            parents_[member] = parents_[member] == member ? count++ : parents_[parents_[member]];
        }
        return {std::move(parents_), count};
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace corbel

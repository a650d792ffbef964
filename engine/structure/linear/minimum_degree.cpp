#include "engine/structure/linear/minimum_degree.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <queue>

namespace corbel {

namespace {

/// Which bodies are coupled, as a row of bits for each. It is the faster for few bodies.
class DenseCouplings {
public:
    explicit DenseCouplings(std::size_t bodies) : words_((bodies + 63) / 64), bits_(bodies * words_) {}

    /// Returns whether it is new.
    bool set(std::uint32_t a, std::uint32_t b) {
        std::uint64_t& word = bits_[a * words_ + b / 64];
        const std::uint64_t before = std::exchange(word, word | 1ULL << b % 64);
        return before != word;
    }

    void appendRow(std::uint32_t body, std::vector<std::uint32_t>& bodies) const {
        for (std::size_t word = 0; word < words_; ++word) {
            for (std::uint64_t bits = bits_[body * words_ + word]; bits != 0; bits &= bits - 1) {
                bodies.push_back(64 * word + std::countr_zero(bits));
            }
        }
    }

    /// Couples `heir` to all that `gone` was, in its place. Returns by how many its couplings have grown.
    int inherit(std::uint32_t heir, std::uint32_t gone) {
        int added = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            if (const std::uint64_t fresh = bits_[gone * words_ + word] & ~bits_[heir * words_ + word]; fresh != 0) {
                added += std::popcount(fresh);
                bits_[heir * words_ + word] |= fresh;
            }
        }
        bits_[heir * words_ + gone / 64] &= ~(1ULL << gone % 64);
        bits_[heir * words_ + heir / 64] &= ~(1ULL << heir % 64);
        return added - 2;
    }

private:
    std::size_t words_;
    std::vector<std::uint64_t> bits_;
};

/// The same as sorted lists, whose memory does not grow with the square of the bodies.
class SparseCouplings {
public:
    explicit SparseCouplings(std::size_t bodies) : rows_(bodies) {}

    bool set(std::uint32_t a, std::uint32_t b) {
        const auto place = std::ranges::lower_bound(rows_[a], b);
        const bool isNew = place == rows_[a].end() || *place != b;
        if (isNew) {
            rows_[a].insert(place, b);
        }
        return isNew;
    }

    void appendRow(std::uint32_t body, std::vector<std::uint32_t>& bodies) const {
        bodies.insert(bodies.end(), rows_[body].begin(), rows_[body].end());
    }

    int inherit(std::uint32_t heir, std::uint32_t gone) {
        merged_.clear();
        std::ranges::set_union(rows_[heir], rows_[gone], std::back_inserter(merged_));
        std::erase_if(merged_, [&](std::uint32_t body) { return body == heir || body == gone; });
        merged_.swap(rows_[heir]);
        return static_cast<int>(std::ssize(rows_[heir]) - std::ssize(merged_));
    }

private:
    std::vector<std::vector<std::uint32_t>> rows_;
    std::vector<std::uint32_t> merged_;
};

template <class Couplings>
Elimination eliminate(std::size_t bodies, std::span<const std::pair<std::uint32_t, std::uint32_t>> pairs,
                      std::size_t mostBlocks) {
    constexpr int eliminated = -1;
    Couplings couplings(bodies);
    std::vector<int> degrees(bodies);
    for (const auto& [a, b] : pairs) {
        if (b < bodies && couplings.set(a, b) && couplings.set(b, a)) {
            ++degrees[a];
            ++degrees[b];
        }
    }
    // A body is queued anew whenever its degree falls. One whose degree has risen is put back when it comes up.
    using Entry = std::pair<int, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (std::uint32_t body = 0; body < bodies; ++body) {
        queue.emplace(degrees[body], body);
    }
    Elimination order;
    while (order.columnStarts.size() < bodies) {
        const auto [degree, body] = queue.top();
        queue.pop();
        if (degrees[body] > degree) {
            queue.emplace(degrees[body], body);
        }
        if (degrees[body] != degree) {
            continue;
        }
        degrees[body] = eliminated;
        order.columnStarts.push_back(order.rows.size());
        order.rows.push_back(body);
        couplings.appendRow(body, order.rows);
        if (order.rows.size() > mostBlocks) {
            return {};
        }
        for (const std::uint32_t neighbour : std::span(order.rows).subspan(order.columnStarts.back() + 1)) {
            const int growth = couplings.inherit(neighbour, body);
            degrees[neighbour] += growth;
            if (growth < 0) {
                queue.emplace(degrees[neighbour], neighbour);
            }
        }
    }
    order.columnStarts.push_back(order.rows.size());
    return order;
}

} // namespace

Elimination orderByMinimumDegree(std::size_t bodies, std::span<const std::pair<std::uint32_t, std::uint32_t>> pairs,
                                 std::size_t mostBlocks) {
    constexpr std::size_t fewBodies = 2048;
    return bodies <= fewBodies ? eliminate<DenseCouplings>(bodies, pairs, mostBlocks)
                               : eliminate<SparseCouplings>(bodies, pairs, mostBlocks);
}

} // namespace corbel

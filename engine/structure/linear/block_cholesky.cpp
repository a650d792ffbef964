#include "engine/structure/linear/block_cholesky.h"

#include <numeric>

namespace corbel {
namespace {

/// Which bodies are coupled, as a row of bits for each.
class Couplings {
public:
    explicit Couplings(std::size_t bodies) : words_((bodies + 63) / 64), bits_(bodies * words_) {}

    /// Returns whether it is new.
    bool set(std::uint32_t a, std::uint32_t b) {
        std::uint64_t& word = bits_[a * words_ + b / 64];
        return std::exchange(word, word | 1ULL << b % 64) != word;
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

std::vector<BlockCholesky::Ends> endsOf(const Framework& framework) {
    std::vector<BlockCholesky::Ends> ends;
    ends.reserve(framework.joints.size());
    for (const Joint& joint : framework.joints) {
        ends.emplace_back(joint.a, joint.b);
    }
    return ends;
}

Padded<double> product(const PaddedMatrix<double>& matrix, const Padded<double>& vector) {
    Padded<double> result{};
#pragma GCC unroll 6
    for (int column = 0; column < 6; ++column) {
#pragma GCC unroll 6
        for (int row = 0; row < 6; ++row) {
            result[row] += matrix[column][row] * vector[column];
        }
    }
    return result;
}

Padded<double> transposedProduct(const PaddedMatrix<double>& matrix, const Padded<double>& vector) {
    Padded<double> result{};
#pragma GCC unroll 6
    for (int column = 0; column < 6; ++column) {
        const Padded<double>& own = matrix[column];
        result[column] = (own[0] * vector[0] + own[2] * vector[2] + own[4] * vector[4]) +
                         (own[1] * vector[1] + own[3] * vector[3] + own[5] * vector[5]);
    }
    return result;
}

void subtract(Padded<double>& from, const Padded<double>& amount) {
#pragma GCC unroll 6
    for (int row = 0; row < 6; ++row) {
        from[row] -= amount[row];
    }
}

} // namespace

template <class ForEach>
BlockCholesky::Lists BlockCholesky::Lists::gathered(std::size_t count, const ForEach& forEach) {
    Lists lists{std::vector<std::uint32_t>(count + 2)};
    forEach([&](std::uint32_t list, std::uint32_t) { ++lists.starts[list + 2]; });
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    lists.items.resize(lists.starts.back());
    forEach([&](std::uint32_t list, std::uint32_t item) { lists.items[lists.starts[list + 1]++] = item; });
    return lists;
}

BlockCholesky::BlockCholesky(std::size_t bodies, std::vector<Ends> elements)
    : ends_(std::move(elements)), elements_(ends_.size()), ownStiffness_(bodies), columnOf_(bodies),
      isStale_(bodies, true), places_(bodies) {
    orderByMinimumDegree();
    blocksInRow_ = Lists::gathered(bodies, [&](const auto& add) {
        for (std::uint32_t column = 0; column < bodies; ++column) {
            for (std::uint32_t block = columnStarts_[column] + 1; block < columnStarts_[column + 1]; ++block) {
                add(rows_[block], block);
            }
        }
    });
    elementsOfColumn_ = Lists::gathered(bodies, [&](const auto& add) {
        for (std::uint32_t element = 0; element < ends_.size(); ++element) {
            add(columnOf_[ends_[element].first], element);
            if (ends_[element].second != Joint::ground) {
                add(columnOf_[ends_[element].second], element);
            }
        }
    });
}

BlockCholesky::BlockCholesky(const Framework& framework) : BlockCholesky(framework.centres.size(), endsOf(framework)) {
    for (std::size_t joint = 0; joint < elements_.size(); ++joint) {
        elements_[joint].add(framework.kindOf(framework.joints[joint]).springs);
    }
}

void BlockCholesky::orderByMinimumDegree() {
    const std::size_t count = columnOf_.size();
    Couplings couplings(count);
    std::vector<int> degrees(count);
    for (const auto& [a, b] : ends_) {
        if (b != Joint::ground && couplings.set(a, b) && couplings.set(b, a)) {
            ++degrees[a];
            ++degrees[b];
        }
    }
    std::vector<std::uint32_t> left(count);
    std::iota(left.begin(), left.end(), 0);
    columnStarts_.reserve(count + 1);
    bodyAt_.reserve(count);
    while (!left.empty()) {
        const auto next = std::ranges::min_element(left, {}, [&](std::uint32_t body) { return degrees[body]; });
        const std::uint32_t body = *next;
        left.erase(next);
        columnOf_[body] = bodyAt_.size();
        bodyAt_.push_back(body);
        columnStarts_.push_back(rows_.size());
        rows_.push_back(body);
        couplings.appendRow(body, rows_);
        for (const std::uint32_t neighbour : std::span(rows_).subspan(columnStarts_.back() + 1)) {
            degrees[neighbour] += couplings.inherit(neighbour, body);
        }
        columnEnds_.resize(rows_.size(), rows_.size());
    }
    columnStarts_.push_back(rows_.size());
    std::ranges::transform(rows_, rows_.begin(), [&](std::uint32_t body) { return columnOf_[body]; });
    for (std::size_t column = 0; column < count; ++column) {
        std::sort(rows_.begin() + columnStarts_[column], rows_.begin() + columnStarts_[column + 1]);
    }
}

Effort BlockCholesky::effortOfOrdering() const {
    return std::ssize(bodyAt_) * std::ssize(bodyAt_) / 2 + 100 * std::ssize(rows_);
}

void BlockCholesky::setElement(std::size_t element, const ElementStiffness& stiffness) {
    elements_[element] = stiffness;
    const auto [a, b] = ends_[element];
    isStale_[columnOf_[a]] = isStale_[columnOf_[b == Joint::ground ? a : b]] = true;
}

void BlockCholesky::setOwnStiffness(std::uint32_t body, const SpatialVector& constants) {
    ownStiffness_[body] = constants;
    isStale_[columnOf_[body]] = true;
}

Effort BlockCholesky::factoriseColumn(std::uint32_t column) {
    const std::uint32_t first = columnStarts_[column];
    const std::span own(&blocks_[first], columnStarts_[column + 1] - first);
    for (std::uint32_t place = 0; place < own.size(); ++place) {
        places_[rows_[first + place]] = place;
        own[place] = {};
    }
    const std::uint32_t body = bodyAt_[column];
    for (int freedom = 0; freedom < 6; ++freedom) {
        own[0][freedom][freedom] = toSix(ownStiffness_[body])[freedom];
    }
    for (const std::uint32_t element : elementsOfColumn_[column]) {
        const auto [a, b] = ends_[element];
        const ElementStiffness& stiffness = elements_[element];
        own[0].add(a == body ? stiffness.aa : stiffness.bb);
        if (b == body && columnOf_[a] > column) {
            own[places_[columnOf_[a]]].add(stiffness.ab);
        } else if (a == body && b != Joint::ground && columnOf_[b] > column) {
            own[places_[columnOf_[b]]].add(stiffness.ab.transpose());
        }
    }
    std::size_t products = own.size();
    for (const std::uint32_t block : blocksInRow_[column]) {
        const std::span below(&blocks_[block], columnEnds_[block] - block);
        subtractProducts(below, &rows_[block], blocks_[block], places_.data(), own.data());
        products += below.size();
    }
    own[0] = inverseFactorOf(own[0]);
    multiplyByTranspose(own.subspan(1), own[0]);
    // All else that depends on this column lies further up the elimination tree.
    if (own.size() > 1) {
        isStale_[rows_[first + 1]] = true;
    }
    return 400 + 14 * static_cast<Effort>(products);
}

Work BlockCholesky::factorise() {
    constexpr Effort slice = 200'000;
    blocks_.resize(rows_.size());
    Effort effort = 0;
    for (std::uint32_t column = 0; column < bodyAt_.size(); ++column) {
        if (isStale_[column]) {
            isStale_[column] = false;
            effort += factoriseColumn(column);
        }
        if (effort > slice) {
            co_yield std::exchange(effort, 0);
        }
    }
    co_yield effort;
}

void BlockCholesky::solve(std::span<SpatialVector> values) const {
    std::vector<Padded<double>> ordered;
    ordered.reserve(values.size());
    for (const std::uint32_t body : bodyAt_) {
        ordered.push_back(Padded<double>::of(values[body]));
    }
    for (std::size_t column = 0; column < ordered.size(); ++column) {
        const Padded<double> own = ordered[column] = product(blocks_[columnStarts_[column]], ordered[column]);
        for (std::uint32_t block = columnStarts_[column] + 1; block < columnStarts_[column + 1]; ++block) {
            subtract(ordered[rows_[block]], product(blocks_[block], own));
        }
    }
    for (std::size_t column = ordered.size(); column-- > 0;) {
        Padded<double> own = ordered[column];
        for (std::uint32_t block = columnStarts_[column] + 1; block < columnStarts_[column + 1]; ++block) {
            subtract(own, transposedProduct(blocks_[block], ordered[rows_[block]]));
        }
        ordered[column] = transposedProduct(blocks_[columnStarts_[column]], own);
        values[bodyAt_[column]] = ordered[column].spatial();
    }
}

} // namespace corbel

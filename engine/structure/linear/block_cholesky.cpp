#include "engine/structure/linear/block_cholesky.h"

#include <numeric>

namespace corbel {
namespace {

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

BlockCholesky::BlockCholesky(std::size_t bodies, std::vector<Ends> elements, std::size_t mostBlocks)
    : ends_(std::move(elements)), ownStiffness_(bodies), columnOf_(bodies), isStale_(bodies, true), places_(bodies) {
    adopt(orderByMinimumDegree(bodies, ends_, mostBlocks));
    if (size() == 0) {
        return;
    }
    elements_.resize(ends_.size());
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

BlockCholesky::BlockCholesky(const Framework& framework, std::size_t mostBlocks)
    : BlockCholesky(framework.centres.size(), endsOf(framework), mostBlocks) {
    for (std::size_t joint = 0; joint < elements_.size(); ++joint) {
        elements_[joint].add(framework.kindOf(framework.joints[joint]).springs);
    }
}

void BlockCholesky::adopt(Elimination order) {
    columnStarts_ = std::move(order.columnStarts);
    rows_ = std::move(order.rows);
    for (std::uint32_t column = 0; column + 1 < columnStarts_.size(); ++column) {
        const std::uint32_t body = rows_[columnStarts_[column]];
        columnOf_[body] = column;
        bodyAt_.push_back(body);
        columnEnds_.resize(columnStarts_[column + 1], columnStarts_[column + 1]);
    }
    std::ranges::transform(rows_, rows_.begin(), [&](std::uint32_t body) { return columnOf_[body]; });
    for (std::size_t column = 0; column < bodyAt_.size(); ++column) {
        std::sort(rows_.begin() + columnStarts_[column], rows_.begin() + columnStarts_[column + 1]);
    }
}

Effort BlockCholesky::effortOfOrdering() const {
    constexpr Effort mostForABody = 1024;
    const Effort bodies = std::ssize(columnOf_);
    return bodies * std::min(bodies, 2 * mostForABody) / 2 + 100 * std::ssize(rows_);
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
        own[0][freedom][freedom] = (freedom < 3 ? ownStiffness_[body].along : ownStiffness_[body].about)[freedom % 3];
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

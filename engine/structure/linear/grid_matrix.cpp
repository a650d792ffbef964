#include "engine/structure/linear/grid_matrix.h"

#include "engine/core/hash.h"
#include "engine/core/parallel.h"

#include "engine/structure/linear/stiffness.h"
#include <numeric>

namespace corbel {
namespace {

std::size_t slabsOf(std::size_t rows) {
    return (rows + GridMatrix::slabRows - 1) / GridMatrix::slabRows;
}

PaddedMatrix<float> inverseOf(const Matrix6& matrix) {
    const PaddedMatrix<double> factor = inverseFactorOf(PaddedMatrix<double>{}.add(matrix));
    PaddedMatrix<float> inverse{};
    for (int column = 0; column < 6; ++column) {
        for (int row = column; row < 6; ++row) {
            inverse[row][column] = inverse[column][row] =
                static_cast<float>(std::inner_product(&factor[row][row], &factor[row][6], &factor[column][row], 0.0));
        }
    }
    return inverse;
}

} // namespace

GridMatrix::GridMatrix(const Framework& framework) {
    listEntries(framework, colourSlabs(framework));
    shareDiagonals(framework);
}

std::vector<std::uint32_t> GridMatrix::colourSlabs(const Framework& framework) {
    std::vector<std::vector<std::uint32_t>> earlierNeighbours(slabsOf(framework.centres.size()));
    for (const Joint& joint : framework.joints) {
        const auto [low, high] = std::minmax({joint.a / slabRows, joint.otherBlock() / slabRows});
        if (std::vector<std::uint32_t>& known = earlierNeighbours[high];
            low != high && std::find(known.rbegin(), known.rend(), low) == known.rend()) {
            known.push_back(low);
        }
    }
    std::vector<std::uint32_t> colours(earlierNeighbours.size());
    for (std::uint32_t slab = 0; slab < colours.size(); ++slab) {
        const auto hasItsColour = [&](std::uint32_t other) { return colours[other] == colours[slab]; };
        while (std::ranges::any_of(earlierNeighbours[slab], hasItsColour)) {
            ++colours[slab];
        }
        slabsByColour_.resize(std::max<std::size_t>(slabsByColour_.size(), colours[slab] + 1));
        slabsByColour_[colours[slab]].push_back(slab);
    }
    return colours;
}

void GridMatrix::listEntries(const Framework& framework, std::span<const std::uint32_t> colours) {
    std::vector<SharedBlockMatrix::Row>& rows = blocks_.rows;
    rows.resize(framework.centres.size() + 1);
    for (const Joint& joint : framework.joints) {
        if (joint.b != Joint::ground) {
            ++rows[joint.a].first;
            ++rows[joint.b].first;
        }
    }
    // Each row is filled from both its ends, until the two meet.
    std::vector<std::uint32_t> ends(rows.size());
    std::uint32_t total = 0;
    for (std::size_t body = 0; body < rows.size(); ++body) {
        ends[body] = total + rows[body].first;
        rows[body].first = rows[body].firstLater = std::exchange(total, ends[body]);
    }
    blocks_.entries.resize(total);
    const auto rankOf = [&](std::uint32_t body) { return std::uint64_t{colours[body / slabRows]} << 32 | body; };
    for (const Joint& joint : framework.joints) {
        if (joint.b != Joint::ground) {
            const bool isInOrder = rankOf(joint.a) < rankOf(joint.b);
            blocks_.entries[isInOrder ? --ends[joint.a] : rows[joint.a].firstLater++] = {joint.b, 2 * joint.kind};
            blocks_.entries[isInOrder ? rows[joint.b].firstLater++ : --ends[joint.b]] = {joint.a, 2 * joint.kind + 1};
        }
    }
}

/// Bodies with the same kinds of joints have the same diagonal block.
void GridMatrix::shareDiagonals(const Framework& framework) {
    std::vector<std::uint64_t> digestsOfSides(2 * framework.kinds.size());
    for (std::size_t side = 0; side < digestsOfSides.size(); ++side) {
        digestsOfSides[side] = Hasher().add(side).value();
    }
    std::vector<std::uint64_t> digests(size());
    for (const Joint& joint : framework.joints) {
        digests[joint.a] += digestsOfSides[2 * joint.kind];
        digests[joint.otherBlock()] += joint.b != Joint::ground ? digestsOfSides[2 * joint.kind + 1] : 0;
    }
    KeyIndex known;
    std::vector<std::uint8_t> standsForAll(size());
    for (std::size_t body = 0; body < size(); ++body) {
        std::tie(blocks_.rows[body].diagonal, standsForAll[body]) = known.insert(digests[body]);
    }
    for (const Joint& joint : framework.joints) {
        if (standsForAll[joint.a] != 0) {
            terms_.push_back({blocks_.rows[joint.a].diagonal, 2 * joint.kind});
        }
        if (joint.b != Joint::ground && standsForAll[joint.b] != 0) {
            terms_.push_back({blocks_.rows[joint.b].diagonal, 2 * joint.kind + 1});
        }
    }
    std::ranges::stable_sort(terms_, {}, &Term::diagonal);
}

Work GridMatrix::fill(const Framework& framework, bool isExact) {
    constexpr Effort slice = 200'000;
    Effort effort = 0;
    blocks_.couplings.reserve(2 * framework.kinds.size());
    blocks_.exactCouplings.reserve(isExact ? 2 * framework.kinds.size() : 0);
    for (const JointKind& kind : framework.kinds) {
        Matrix6 coupling = Matrix6::Zero();
        addCoupling(kind.springs, kind.springs.armA, kind.springs.armB, -1, coupling);
        for (const Matrix6& side : {coupling, Matrix6(coupling.transpose())}) {
            blocks_.couplings.emplace_back().add(side);
            if (isExact) {
                blocks_.exactCouplings.emplace_back().add(side);
            }
        }
        if (effort += 300; effort > slice) {
            co_yield std::exchange(effort, 0);
        }
    }
    const std::vector<Term> terms = std::move(terms_);
    const std::size_t count = terms.empty() ? 0 : terms.back().diagonal + 1;
    blocks_.inverseDiagonals.reserve(count);
    blocks_.exactDiagonals.reserve(isExact ? count : 0);
    for (auto term = terms.begin(); term != terms.end();) {
        Matrix6 diagonal = Matrix6::Zero();
        for (const std::uint32_t own = term->diagonal; term != terms.end() && term->diagonal == own; ++term) {
            const Springs& springs = framework.kinds[term->side / 2].springs;
            const Vec3& arm = term->side % 2 == 0 ? springs.armA : springs.armB;
            addCoupling(springs, arm, arm, 1, diagonal);
        }
        blocks_.inverseDiagonals.push_back(inverseOf(diagonal));
        if (isExact) {
            blocks_.exactDiagonals.emplace_back().add(diagonal);
        }
        if (effort += 500; effort > slice) {
            co_yield std::exchange(effort, 0);
        }
    }
    co_yield effort;
}

void GridMatrix::smooth(Sweep direction, const Padded<float>* forces, Padded<float>* displacements) const {
    for (std::size_t step = 0; step < slabsByColour_.size(); ++step) {
        const std::span slabs = slabsByColour_[direction == Sweep::Forward ? step : slabsByColour_.size() - 1 - step];
        parallelFor(slabs.size(), 1, [&](std::size_t begin, std::size_t end) {
            for (const std::size_t slab : slabs.subspan(begin, end - begin)) {
                sweep(direction, blocks_, slab * slabRows, std::min(size(), (slab + 1) * slabRows), forces,
                      displacements);
            }
        });
    }
}

double sumOverSlabs(std::size_t rows, const std::function<double(std::size_t, std::size_t)>& work) {
    std::vector<double> sums(slabsOf(rows));
    parallelFor(sums.size(), 2, [&](std::size_t begin, std::size_t end) {
        for (std::size_t slab = begin; slab < end; ++slab) {
            sums[slab] = work(slab * GridMatrix::slabRows, std::min(rows, (slab + 1) * GridMatrix::slabRows));
        }
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

} // namespace corbel

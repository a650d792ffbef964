#include "engine/structure/multigrid.h"
#include "engine/math/disjoint_sets.h"

#include <Eigen/Cholesky>

#include <numeric>

namespace corbel {
namespace {

Vec3 headOf(const Vector6& six) {
    return {six[0], six[1], six[2]};
}

Vec3 tailOf(const Vector6& six) {
    return {six[3], six[4], six[5]};
}

void addTo(Vector6& six, const Vec3& head, const Vec3& tail) {
    for (int axis = 0; axis < 3; ++axis) {
        six[axis] += head[axis];
        six[3 + axis] += tail[axis];
    }
}

} // namespace

Multigrid::Multigrid(const JointGraph& graph, const Progress* progress, std::size_t maxDirect) : progress_(progress) {
    GridLevel& finest = grids_.emplace_back(GridLevel{graph.centres, std::vector<std::uint32_t>(graph.blocks.size())});
    std::iota(finest.bodyOfBlock.begin(), finest.bodyOfBlock.end(), 0);
    for (double spacing = cellSize; grids_.back().centres.size() > maxDirect;) {
        assemble(graph, grids_.back());
        for (Matrix6& block : grids_.back().diagonal) {
            throwIfCancelled(progress_);
            block = block.llt().solve(Matrix6::Identity());
        }
        grids_.push_back(coarsen(graph, grids_.back(), spacing));
    }
    assemble(graph, grids_.back());
    factorise(grids_.back());
}

void Multigrid::assemble(const JointGraph& graph, GridLevel& grid) const {
    std::vector<std::uint64_t> pairs;
    for (const Joint& joint : graph.joints) {
        if (joint.b != Joint::ground && grid.bodyOfBlock[joint.a] != grid.bodyOfBlock[joint.b]) {
            const auto [low, high] = std::minmax(grid.bodyOfBlock[joint.a], grid.bodyOfBlock[joint.b]);
            pairs.push_back(std::uint64_t{low} << 32 | high);
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    grid.rowStarts.assign(grid.centres.size() + 1, 0);
    for (const std::uint64_t pair : pairs) {
        ++grid.rowStarts[(pair >> 32) + 1];
        grid.columns.push_back(static_cast<std::uint32_t>(pair));
    }
    std::partial_sum(grid.rowStarts.begin(), grid.rowStarts.end(), grid.rowStarts.begin());
    grid.diagonal.assign(grid.centres.size(), Matrix6::Zero());
    grid.couplings.assign(pairs.size(), Matrix6::Zero());

    for (const Joint& joint : graph.joints) {
        throwIfCancelled(progress_);
        const std::uint32_t a = grid.bodyOfBlock[joint.a];
        const std::uint32_t b = joint.b == Joint::ground ? Joint::ground : grid.bodyOfBlock[joint.b];
        if (a == b) {
            continue;
        }
        // Merging removes the joints inside a body, which would make the coarse grid too stiff. Those that are left are
        // softened to give as much as the whole distance between the centres did.
        const JointKind& kind = graph.kindOf(joint);
        const Vec3 centre = graph.centreOf(joint);
        const double way = std::abs(((b == Joint::ground ? centre : grid.centres[b]) - grid.centres[a])[kind.axis]);
        const SpatialVector springs =
            kind.springs.constants * std::min(1.0, std::abs(kind.length) / std::max(way, 1e-3));
        const auto armOf = [&](std::uint32_t body) { return centre - grid.centres[body]; };
        addCoupling(springs, armOf(a), armOf(a), 1, grid.diagonal[a]);
        if (b != Joint::ground) {
            const auto [low, high] = std::minmax(a, b);
            const auto column = std::find(grid.columns.begin() + grid.rowStarts[low], grid.columns.end(), high);
            addCoupling(springs, armOf(b), armOf(b), 1, grid.diagonal[b]);
            addCoupling(springs, armOf(low), armOf(high), -1, grid.couplings[column - grid.columns.begin()]);
        }
    }
}

Multigrid::GridLevel Multigrid::coarsen(const JointGraph& graph, GridLevel& fine, double& spacing) {
    constexpr double minReduction = 2.5;
    const std::size_t count = fine.centres.size();
    const Vec3 corner = toMetres(cellsAround(graph.blocks).min) - graph.origin();
    GridLevel coarse;
    do {
        // Bodies are merged if they touch and lie in the same cube of this side.
        spacing *= 2;
        const auto cubeOf = [&](std::uint32_t body) { return floorToInt((fine.centres[body] - corner) / spacing); };
        DisjointSets sets(count);
        for (std::uint32_t body = 0; body < count; ++body) {
            for (std::uint32_t entry = fine.rowStarts[body]; entry < fine.rowStarts[body + 1]; ++entry) {
                if (cubeOf(body) == cubeOf(fine.columns[entry])) {
                    sets.unite(body, fine.columns[entry]);
                }
            }
        }
        auto [parents, merged] = std::move(sets).numbered();
        fine.parents = std::move(parents);
        coarse.centres.assign(merged, Vec3(0));
    } while (static_cast<double>(coarse.centres.size()) * minReduction > static_cast<double>(count) &&
             coarse.centres.size() > 1);

    std::vector<double> volumes(coarse.centres.size());
    for (std::size_t block = 0; block < graph.blocks.size(); ++block) {
        const std::uint32_t body = coarse.bodyOfBlock.emplace_back(fine.parents[fine.bodyOfBlock[block]]);
        volumes[body] += graph.blocks[block].kind.cubeVolume();
        coarse.centres[body] += graph.centres[block] * graph.blocks[block].kind.cubeVolume();
    }
    std::ranges::transform(coarse.centres, volumes, coarse.centres.begin(), std::divides());
    return coarse;
}

void Multigrid::factorise(const GridLevel& grid) {
    std::vector<Eigen::Triplet<double>> entries;
    const auto addBlock = [&](std::uint32_t row, std::uint32_t column, const Matrix6& block) {
        for (int index = 0; index < 36; ++index) {
            if (block(index % 6, index / 6) != 0) {
                entries.emplace_back(6 * row + index % 6, 6 * column + index / 6, block(index % 6, index / 6));
            }
        }
    };
    for (std::uint32_t body = 0; body < grid.centres.size(); ++body) {
        addBlock(body, body, grid.diagonal[body]);
        for (std::uint32_t entry = grid.rowStarts[body]; entry < grid.rowStarts[body + 1]; ++entry) {
            addBlock(body, grid.columns[entry], grid.couplings[entry]);
        }
    }
    Eigen::SparseMatrix<double> matrix(6 * std::ssize(grid.centres), 6 * std::ssize(grid.centres));
    matrix.setFromTriplets(entries.begin(), entries.end());
    direct_.compute(matrix);
}

void Multigrid::cycle(std::size_t level, const Field6& forces, Field6& displacements) {
    GridLevel& grid = grids_[level];
    const std::size_t count = forces.size();
    displacements.resize(count);
    if (count == 0) {
        return;
    }
    if (level + 1 == grids_.size()) {
        Eigen::Map<Eigen::VectorXd> out(displacements[0].data(), 6 * std::ssize(displacements));
        out.setConstant(std::numeric_limits<double>::quiet_NaN());
        if (direct_.info() == Eigen::Success) {
            out = direct_.solve(Eigen::Map<const Eigen::VectorXd>(forces[0].data(), out.size()));
        }
        return;
    }
    const auto pullOfLater = [&](std::size_t body) {
        Vector6 pull = Vector6::Zero();
        for (std::uint32_t entry = grid.rowStarts[body]; entry < grid.rowStarts[body + 1]; ++entry) {
            pull.noalias() += grid.couplings[entry] * displacements[grid.columns[entry]];
        }
        return pull;
    };
    const auto passOnToLater = [&](std::size_t body) {
        for (std::uint32_t entry = grid.rowStarts[body]; entry < grid.rowStarts[body + 1]; ++entry) {
            grid.rest[grid.columns[entry]].noalias() -= grid.couplings[entry].transpose() * displacements[body];
        }
    };
    const std::vector<Vec3>& parentCentres = grids_[level + 1].centres;

    // Pre-smoothing by a forward Gauss-Seidel sweep, the coarse-grid correction, and post-smoothing by a backward
    // sweep.
    grid.rest = forces;
    for (std::size_t body = 0; body < count; ++body) {
        displacements[body].noalias() = grid.diagonal[body] * grid.rest[body];
        passOnToLater(body);
    }
    grid.coarseForces.assign(parentCentres.size(), Vector6::Zero());
    for (std::size_t body = 0; body < count; ++body) {
        const Vector6 residual = -pullOfLater(body);
        const std::uint32_t parent = grid.parents[body];
        addTo(grid.coarseForces[parent], headOf(residual),
              tailOf(residual) + cross(grid.centres[body] - parentCentres[parent], headOf(residual)));
    }
    cycle(level + 1, grid.coarseForces, grid.coarseDisplacements);
    grid.rest = forces;
    for (std::size_t body = 0; body < count; ++body) {
        const std::uint32_t parent = grid.parents[body];
        const Vector6& move = grid.coarseDisplacements[parent];
        addTo(displacements[body], headOf(move) + cross(tailOf(move), grid.centres[body] - parentCentres[parent]),
              tailOf(move));
        passOnToLater(body);
    }
    for (std::size_t body = count; body-- > 0;) {
        displacements[body].noalias() = grid.diagonal[body] * (grid.rest[body] - pullOfLater(body));
    }
}

} // namespace corbel

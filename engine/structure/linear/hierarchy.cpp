#include "engine/structure/linear/hierarchy.h"

#include "engine/core/parallel.h"
#include "engine/structure/linear/coarsening.h"

#include <numeric>

namespace corbel {
namespace {

/// A beam's bodies make hardly any fill, and merging them makes a poor model of its bending, so it may keep more.
bool isCheapToFactorise(const Framework& framework) {
    const std::size_t bodies = framework.centres.size();
    return bodies <= 100 || (bodies <= 1500 && 4 * framework.joints.size() < 5 * bodies);
}

Vec3f alongOf(const Padded<float>& six) {
    return {six[0], six[1], six[2]};
}
Vec3f aboutOf(const Padded<float>& six) {
    return {six[3], six[4], six[5]};
}

void addParts(const Vec3f& along, const Vec3f& about, Padded<float>& six) {
    const Padded<float> added{{along.x, along.y, along.z, about.x, about.y, about.z, 0, 0}};
    for (std::size_t lane = 0; lane < six.size(); ++lane) {
        six[lane] += added[lane];
    }
}

} // namespace

Work Hierarchy::build(const Structure& graph) {
    Coarsening last{.volumes = std::vector<float>(graph.blocks.size()), .spacing = blockSides.back() * cellSize};
    Vec3 corner(std::numeric_limits<double>::max());
    for (std::size_t block = 0; block < graph.blocks.size(); ++block) {
        const double size = graph.sizeOf(block);
        last.volumes[block] = static_cast<float>(size * size * size);
        last.spacing = std::min(last.spacing, size);
        corner = min(corner, graph.centres[block] - size / 2);
    }
    for (const Framework* fine = &graph; fine == &graph || !isCheapToFactorise(*fine); fine = &last.framework) {
        Grid& grid = grids_.emplace_back();
        Coarsening next;
        inParallel([&] { next = coarsen(*fine, last.volumes, corner, last.spacing); },
                   [&] { grid.matrix.emplace(*fine); });
        grid.adopt(*fine, next.framework, next.parents);
        co_yield 20 * std::ssize(fine->joints) + 100 * std::ssize(fine->kinds);
        for (const Effort effort : grid.matrix->fill(*fine, fine == &graph)) {
            co_yield effort;
        }
        last = std::move(next);
    }
    coarsest_.emplace(last.framework);
    co_yield coarsest_->effortOfOrdering() + coarsest_->factorise().finish();
}

void Hierarchy::Grid::adopt(const Framework& fine, const Framework& coarse, std::span<const std::uint32_t> parents) {
    firstChildren.resize(coarse.centres.size() + 2);
    for (const std::uint32_t parent : parents) {
        ++firstChildren[parent + 2];
    }
    std::partial_sum(firstChildren.begin(), firstChildren.end(), firstChildren.begin());
    children.resize(parents.size());
    for (std::uint32_t body = 0; body < parents.size(); ++body) {
        children[firstChildren[parents[body] + 1]++] = {body, fine.centres[body] - coarse.centres[parents[body]]};
    }
    residuals.resize(parents.size());
    coarseForces.resize(coarse.centres.size());
    coarseDisplacements.resize(coarse.centres.size());
}

void Hierarchy::Grid::restrictResiduals() {
    parallelFor(coarseForces.size(), 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t parent = begin; parent < end; ++parent) {
            Vec3f force(0);
            Vec3f moment(0);
            for (std::uint32_t child = firstChildren[parent]; child < firstChildren[parent + 1]; ++child) {
                const Padded<float>& own = residuals[children[child].body];
                force += alongOf(own);
                moment += aboutOf(own) + cross(children[child].arm, alongOf(own));
            }
            addParts(force, moment, coarseForces[parent] = {});
        }
    });
}

void Hierarchy::Grid::prolongTo(Field& displacements) const {
    parallelFor(coarseForces.size(), 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t parent = begin; parent < end; ++parent) {
            const Vec3f move = alongOf(coarseDisplacements[parent]);
            const Vec3f turn = aboutOf(coarseDisplacements[parent]);
            for (std::uint32_t child = firstChildren[parent]; child < firstChildren[parent + 1]; ++child) {
                addParts(move + cross(turn, children[child].arm), turn, displacements[children[child].body]);
            }
        }
    });
}

void Hierarchy::solveCoarsest(const Field& forces, Field& displacements) const {
    std::vector<SpatialVector> values(forces.size());
    std::ranges::transform(forces, values.begin(), &Padded<float>::spatial);
    coarsest_->solve(values);
    std::ranges::transform(values, displacements.begin(), Padded<float>::of);
}

void Hierarchy::cycle(std::size_t level, const Field& forces, Field& displacements) {
    if (level == grids_.size()) {
        solveCoarsest(forces, displacements);
        return;
    }
    Grid& grid = grids_[level];
    grid.matrix->smooth(Sweep::Forward, forces.data(), displacements.data());
    parallelFor(forces.size(), GridMatrix::slabRows, [&](std::size_t begin, std::size_t end) {
        sweep(Sweep::Residual, grid.matrix->blocks(), begin, end, nullptr, displacements.data(),
              &grid.residuals[begin]);
    });
    grid.restrictResiduals();
    cycle(level + 1, grid.coarseForces, grid.coarseDisplacements);
    grid.prolongTo(displacements);
    grid.matrix->smooth(Sweep::Backward, forces.data(), displacements.data());
}

} // namespace corbel

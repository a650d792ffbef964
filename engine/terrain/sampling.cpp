// Terrain::sample. Each smoothing reads one sample further out, so a grid under n of them depends on a box that is n
// samples wider on each side. Two things keep the cost in line with n: each edit is applied only where later ones will
// read it, and the result of a deep stack is kept for the neighbouring grids and for later edits to start from.
#include "engine/terrain/sample_cache.h"
#include "engine/terrain/terrain.h"

#include <numeric>
#include <ranges>

namespace corbel {
namespace {

double samplesIn(const Box& box) {
    const Vec3 counts = box.size() + 1.0;
    return counts.x * counts.y * counts.z;
}

bool encloses(const Box& outer, const Box& inner) {
    return outer.contains(inner.min) && outer.contains(inner.max);
}

SampleGrid gridOver(const Box& box) {
    return {Int3(box.min), Int3(box.size()) + 1};
}

/// `from` must hold every sample of `to`.
void copySamples(const SampleGrid& from, SampleGrid& to) {
    IntBox{Int3(0), {1, to.size.y, to.size.z}}.forEach([&](const Int3& row) {
        std::copy_n(&from.density[from.indexOf(row + to.origin - from.origin)], to.size.x, &to.at(row));
    });
}

} // namespace

/// The work that it takes to sample one box.
struct Terrain::Plan {
    struct Step {
        std::uint32_t edit;
        Box within; ///< where later steps, or the caller, read its result
    };

    std::vector<Step> steps; ///< the last first
    Box source;              ///< all that the steps read
    int smoothings = 0;
    std::shared_ptr<const SampleCache::Checkpoint> start; ///< null to start from the generator
};

Terrain::Plan Terrain::planFor(const Box& wanted, bool smooths) const {
    SampleCache::Checkpoints usable = smooths ? cache_->checkpoints() : SampleCache::Checkpoints();
    std::erase_if(usable, [&](const auto& kept) {
        return kept->edits > edits_.size() || digests_[kept->edits - 1] != kept->digest;
    });

    const auto planAmong = [&](const std::vector<std::uint32_t>& ids) {
        Plan plan{.source = wanted};
        for (const std::uint32_t id : std::views::reverse(ids)) {
            const Box brush = edits_[id].reach();
            if (!brush.overlaps(plan.source)) {
                continue;
            }
            const auto start = std::ranges::find_if(usable, [&](const auto& kept) {
                const bool precedesSteps = plan.steps.empty() || kept->edits <= plan.steps.back().edit;
                return kept->edits > id && precedesSteps && encloses(kept->samples.bounds(), plan.source);
            });
            if (start != usable.end()) {
                plan.start = *start;
                break;
            }
            plan.steps.push_back({id, plan.source});
            if (smooths && edits_[id].op == EditOp::Smooth) {
                plan.source.include(
                    Box{floor(max(brush.min, plan.source.min)), ceil(min(brush.max, plan.source.max))}.grown(1));
                ++plan.smoothings;
            }
        }
        return plan;
    };
    // If few edits came after a checkpoint, looking at those is cheaper than asking the index for all in this place.
    constexpr std::size_t fewEdits = 64;
    const auto recent = std::ranges::find_if(usable, [&](const auto& kept) {
        return edits_.size() - kept->edits <= fewEdits && encloses(kept->samples.bounds(), wanted);
    });
    if (recent != usable.end()) {
        std::vector<std::uint32_t> later(edits_.size() - (*recent)->edits);
        std::iota(later.begin(), later.end(), (*recent)->edits);
        std::erase_if(later, [&](std::uint32_t id) { return edits_[id].op == EditOp::Paint; });
        if (Plan plan = planAmong(later); plan.start || encloses((*recent)->samples.bounds(), plan.source)) {
            plan.start = plan.start ? plan.start : *recent;
            return plan;
        }
    }
    // A wider source may reach further edits, which may widen it again.
    for (Box searched = wanted;;) {
        Plan plan = planAmong(editsIn(searched));
        if (encloses(searched, plan.source)) {
            return plan;
        }
        searched.include(plan.source);
    }
}

void Terrain::carryOut(const Plan& plan, SampleGrid& grid) const {
    if (!encloses(grid.bounds(), plan.source)) {
        SampleGrid wider = gridOver(plan.source);
        carryOut(plan, wider);
        copySamples(wider, grid);
        return;
    }
    if (plan.start) {
        copySamples(plan.start->samples, grid);
    } else {
        generator_->fill(grid);
    }
    // Once an edit has changed nothing, its repeats cannot either.
    const TerrainEdit* settled = nullptr;
    for (const auto& [id, within] : std::views::reverse(plan.steps)) {
        if (const TerrainEdit& edit = edits_[id]; settled == nullptr || edit != *settled) {
            settled = edit.applyTo(grid, within) ? nullptr : &edit;
        }
    }
}

void Terrain::sample(SampleGrid& grid) const {
    constexpr int minSmoothingsKept = 8;
    Plan plan = planFor(grid.bounds(), grid.stride == 1);
    if (plan.smoothings >= minSmoothingsKept) {
        // All of the source costs a small multiple of its middle, and serves many more grids.
        const Plan wide = planFor(plan.source, true);
        if (samplesIn(wide.source) <= SampleCache::maxSamples) {
            SampleGrid samples = gridOver(plan.source);
            carryOut(wide, samples);
            plan = {.source = grid.bounds(),
                    .start = std::make_shared<SampleCache::Checkpoint>(
                        SampleCache::Checkpoint{edits_.size(), digests_[edits_.size() - 1], std::move(samples)})};
            cache_->add(plan.start);
        }
    }
    carryOut(plan, grid);
    // Whoever digs on and on in one place would else pay for all earlier strokes with each new one.
    constexpr std::size_t minStepsKept = 16;
    if (grid.stride == 1 && plan.steps.size() >= minStepsKept) {
        cache_->add(std::make_shared<SampleCache::Checkpoint>(
            SampleCache::Checkpoint{edits_.size(), digests_[edits_.size() - 1], grid, false}));
    }
    if (std::isfinite(cutHeight_)) {
        grid.samples().forEach([&](const Int3& sample) {
            grid.at(sample) = std::min(grid.at(sample), static_cast<float>(cutHeight_ - grid.positionOf(sample).y));
        });
    }
}

} // namespace corbel

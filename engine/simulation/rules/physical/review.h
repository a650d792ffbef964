#pragma once

#include "engine/simulation/demolition.h"
#include "engine/simulation/rules/physical/building_failure.h"
#include "engine/simulation/rules/physical/physical_settings.h"

#include <mutex>

namespace corbel {

/// One look at whether a building bears its loads, as they were when it began. It may take several frames.
///
/// Its verdict and its whole effort follow from how it began alone. So all copies of a state share one, and a frame
/// that is stepped again after a rewind finds the work done, and still gets the verdict no earlier.
class Review {
public:
    enum class Depth : std::uint8_t {
        Lumps,     ///< which are finer near the changes
        WeakSpots, ///< a solve of every block, and then lumps that are finer where that finds joints overloaded
    };

    /// All that it begins from.
    struct Start {
        Depth depth = Depth::Lumps;
        Terrain terrain;
        BlockGrid standing;
        JointStates joints;
        Block member{}; ///< of the building
        Loading loading;
        Suspects suspects;
    };

    /// `blocks` are all that is joined to `member`, and `changes` are theirs. There is at least one.
    Review(const Block& member, std::vector<Block> blocks, std::vector<Disturbance> changes, Depth depth,
           const BurdenFinder& burdens, Demolition& demolition, const PhysicalSettings& settings);
    /// Begins one again.
    Review(Start start, const MaterialTable& materials, const PhysicalSettings& settings);
    ~Review();

    [[nodiscard]] const Start& start() const { return start_; }

    [[nodiscard]] Depth depth() const { return start_.depth; }
    [[nodiscard]] const IntBox& cells() const { return cells_; }
    [[nodiscard]] Effort effortOfStarting() const { return effortOfStarting_; }
    /// Works on until it has spent more than `granted` in all. Returns its whole effort if that is no more.
    std::optional<Effort> finishWithin(Effort granted, const Progress* progress);

    /// These are for when it is finished.
    [[nodiscard]] const Failure& failure() const { return failure_; }
    [[nodiscard]] const Suspects& suspects() const { return start_.suspects; }

private:
    struct Job;

    void setUp(std::vector<Block> blocks, const MaterialTable& materials, GroundField& ground);
    Work run(Job& job, const PhysicalSettings& settings);

    Start start_;
    IntBox cells_;
    Effort effortOfStarting_ = 0;
    Failure failure_;
    std::mutex mutex_;
    Effort spent_ = 0;
    std::unique_ptr<Job> job_; ///< null once it is done
};

} // namespace corbel

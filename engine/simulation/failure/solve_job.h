#pragma once

#include "engine/simulation/failure/applying.h"
#include "engine/simulation/loads/reactions.h"

#include <mutex>

namespace corbel {

/// Solves whether a building bears its loads, as they were when the job began. It may take several frames.
///
/// Its verdict and its whole effort follow from how it began alone. So all copies of a state share one, and a frame
/// that is stepped again after a rewind finds the work done, and still gets the verdict no earlier.
class SolveJob {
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
        CandidateCauses candidates;
    };

    /// `changes` are those of the building, and there is at least one.
    SolveJob(Structure building, std::vector<Disturbance> changes, Depth depth, std::vector<BlockLoad> lasting,
             const SimulationState& state, const MaterialTable& materials, const Settings& settings);
    /// Begins one again.
    SolveJob(Start start, const MaterialTable& materials, const Settings& settings);
    ~SolveJob();

    [[nodiscard]] const Start& start() const { return start_; }

    [[nodiscard]] Depth depth() const { return start_.depth; }
    [[nodiscard]] bool reaches(const Cell& cell) const {
        return std::ranges::any_of(extents_,
                                   [&](const BlockIndex::Extent& extent) { return extent.cells.contains(cell); });
    }
    [[nodiscard]] Effort effortOfStarting() const { return effortOfStarting_; }
    /// Works on until it has spent more than `granted` in all. Returns its whole effort if that is no more.
    std::optional<Effort> finishWithin(Effort granted, const Progress* progress);

    /// These are for when it is finished.
    [[nodiscard]] const Failure& failure() const { return failure_; }
    [[nodiscard]] const CandidateCauses& candidates() const { return start_.candidates; }

private:
    struct Job;

    void setUp(Structure building, const MaterialTable& materials, const Settings& settings);
    Work run(Job& job);

    Start start_;
    std::vector<BlockIndex::Extent> extents_;
    Effort effortOfStarting_ = 0;
    Failure failure_;
    std::mutex mutex_;
    Effort spent_ = 0;
    std::unique_ptr<Job> job_; ///< null once it is done
};

} // namespace corbel

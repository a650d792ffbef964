#pragma once

#include "editor/document/analysis/background_job.h"
#include "engine/simulation/checks/stability.h"

namespace corbel {

/// Finds out on a thread of its own what will become of the level as it is being edited.
class StabilityUpdater {
public:
    /// Null until it is known for this revision of the level. Asking starts the work, and cancels that for another.
    const Stability* stabilityOf(const Level& level, std::uint64_t revision);
    [[nodiscard]] bool isBusy() const { return job_.isBusy(); }

    /// Returns whether the work has ended.
    bool collect(bool waits) { return job_.collect(done_, waits); }
    void reset();

private:
    std::optional<std::uint64_t> wanted_;
    std::optional<Stability> done_;
    BackgroundJob<Stability> job_;
};

} // namespace corbel

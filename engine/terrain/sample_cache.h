#pragma once

#include "engine/terrain/sample_grid.h"

#include <deque>
#include <memory>
#include <mutex>

namespace corbel {

/// Samples of terrain that were costly to work out, for the copies of a terrain to share. It holds the latest few, and
/// never changes an answer. Any thread may use it.
class SampleCache {
public:
    static constexpr std::size_t maxSamples = 16'000'000;

    /// The exact samples of some box after a terrain's first `edits`.
    struct Checkpoint {
        std::size_t edits;
        std::uint64_t digest; ///< of the terrain with just those edits
        SampleGrid samples;
        bool isSmoothed = true; ///< or else it only lies under many edits, and is far cheaper to make again
    };
    using Checkpoints = std::deque<std::shared_ptr<const Checkpoint>>;

    /// The newest first.
    Checkpoints checkpoints() const {
        const std::scoped_lock lock(mutex_);
        return checkpoints_;
    }

    void add(std::shared_ptr<const Checkpoint> checkpoint) {
        constexpr int maxCheckpoints = 32;
        const std::scoped_lock lock(mutex_);
        samples_ += checkpoint->samples.density.size();
        checkpoints_.push_front(std::move(checkpoint));
        // Each sort makes room only among its own, so that many cheap ones do not push out a costly one.
        const auto isAlike = [sort = checkpoints_.front()->isSmoothed](const auto& kept) {
            return kept->isSmoothed == sort;
        };
        for (auto alike = std::ranges::count_if(checkpoints_, isAlike);
             alike > 1 && (samples_ > maxSamples || alike > maxCheckpoints); --alike) {
            const auto oldest = std::prev(std::find_if(checkpoints_.rbegin(), checkpoints_.rend(), isAlike).base());
            samples_ -= (*oldest)->samples.density.size();
            checkpoints_.erase(oldest);
        }
    }

private:
    mutable std::mutex mutex_;
    Checkpoints checkpoints_;
    std::size_t samples_ = 0;
};

} // namespace corbel

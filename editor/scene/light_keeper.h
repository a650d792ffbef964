#pragma once

#include "engine/structure/sky_light.h"

#include <future>

namespace corbel {

/// Keeps the sky light of the 128 x 64 x 128 m around a point up to date, on a worker thread.
class LightKeeper {
public:
    /// Takes in finished light, and starts on new light if anything changed. Returns whether `light` changed.
    bool update(const Terrain& terrain, const BlockGrid& blocks, const Vec3& middle);

    /// Null until the first is ready.
    [[nodiscard]] const std::shared_ptr<const SkyLight>& light() const { return light_; }
    [[nodiscard]] bool isBusy() const { return job_.valid(); }
    void wait() const;

private:
    [[nodiscard]] bool isStale(const Terrain& terrain, const BlockGrid& blocks, const Vec3& middle) const;

    bool guessWhereBlocksWent(const BlockGrid& blocks);

    /// What the last job was started for.
    Terrain terrain_;
    BlockGrid blocks_;
    IntBox cells_;
    std::future<SkyLight> job_;
    std::shared_ptr<const SkyLight> light_;
    BlockGrid litBlocks_; ///< those that `light_` allows for
};

} // namespace corbel

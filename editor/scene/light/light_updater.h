#pragma once

#include "editor/scene/light/light_volume.h"
#include "engine/light/lamp_light.h"

#include <future>

namespace corbel {

/// What gives light, and what keeps it out, besides the terrain and the standing blocks.
struct Fittings {
    std::vector<Lamp> lamps;
    BlockGrid glowing;
    std::vector<LooseShade> pieces;
    /// These keep only the light of lamps in, which moves with them. The sky's would come too late.
    std::vector<LooseShade> fastPieces;

    [[nodiscard]] bool sameAs(const Fittings& other) const {
        return lamps == other.lamps && glowing.sameAs(other.glowing) && pieces == other.pieces &&
               fastPieces == other.fastPieces;
    }
};

/// Keeps the light around a point up to date, on a worker thread. It relights only what a change or a move reaches.
class LightUpdater {
public:
    /// Takes in finished light, and starts on new light if anything changed. `blocks` are the opaque ones. Returns
    /// whether `light` changed.
    bool update(const Terrain& terrain, const BlockGrid& blocks, const Vec3& middle, const Fittings& fittings = {});

    /// For another level, which must not show in the light of the last while its own is worked out.
    void forget();

    /// Null until the first is ready.
    [[nodiscard]] const std::shared_ptr<const LightVolume>& light() const { return light_; }
    [[nodiscard]] bool isBusy() const { return job_.valid(); }
    void wait() const;

    /// Light, and what it is the light of.
    struct Lit {
        Terrain terrain;
        BlockGrid blocks;
        LightVolume volume;
        Fittings fittings;
    };

private:
    bool guessWhereBlocksWent(const BlockGrid& blocks);

    Lit exact_;
    std::future<Lit> job_;
    bool isJobStale_ = false;
    std::shared_ptr<const LightVolume> light_;
    BlockGrid guessedFor_; ///< the blocks that `light_` allows for
};

} // namespace corbel

#pragma once

#include "editor/scene/light/light_updater.h"
#include "engine/blocks/views/filtered_grid.h"
#include "engine/runtime/world_view.h"

namespace corbel {

/// Finds what gives light in a world and what keeps it out, and has the light spread.
class WorldLight {
public:
    /// `lamps` are those of its entities. Returns whether the light changed.
    bool update(const WorldView& world, const Terrain& terrain, std::vector<Lamp> lamps, const Vec3& middle);
    [[nodiscard]] const LightUpdater& updater() const { return updater_; }
    void forget() { updater_.forget(); }

private:
    /// What one piece adds, in its own grid.
    struct PieceLight {
        std::shared_ptr<const PieceShape> shape;
        std::vector<Lamp> lamps;
        std::shared_ptr<const std::vector<Block>> opaque; ///< null if it is too small to make a room
        std::optional<LooseShade> shade;
    };

    void addPieces(const WorldView& world, Fittings& fittings);

    MaterialTable materials_;
    bool hasGlow_ = false;
    FilteredGrid opaque_;
    FilteredGrid glowing_;
    std::pair<BlockGrid, std::vector<Lamp>> glow_; ///< the glowing blocks, and their lamps
    std::map<PieceId, PieceLight> pieces_;
    LightUpdater updater_;
};

} // namespace corbel

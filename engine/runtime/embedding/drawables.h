#pragma once

#include "engine/meshing/terrain_mesh.h"
#include "engine/runtime/embedding/piece_names.h"
#include "engine/simulation/state/simulation_state.h"

#include <set>

namespace corbel {

/// Something that has one mesh and one pose.
struct Drawable {
    enum class Kind : std::uint8_t { Piece, Region, Terrain };
    /// A region holds the standing blocks that start in a cube of so many cells.
    static constexpr int regionShift = 5;

    /// The two highest bits are its kind. The rest are a piece's name, or say where it is.
    std::uint64_t id = 0;
    Pose pose;

    static Kind kindOf(std::uint64_t id) { return static_cast<Kind>(id >> 62); }
    static IntBox cellsOfRegion(std::uint64_t id);
    /// A block outside the world's own grid goes with the region that holds its centre.
    static std::vector<Block> partBlocksIn(std::uint64_t region, const BlockGrid& standing);
    static TerrainChunk chunkOf(std::uint64_t id);
};

/// Finds what there is to draw, and how that differs from the last time. It meshes nothing.
class DrawableWatch {
public:
    struct Changes {
        std::vector<Drawable> made;
        std::vector<Drawable> changed; ///< in their meshes
        std::vector<Drawable> moved;
        std::vector<Drawable> removed;
    };

    /// Terrain is listed out to `radius`, and is finest at `centre`.
    void setView(const Vec3& centre, double radius);
    const Changes& update(const SimulationState& state, const PieceNames& names);
    /// Whether the last update listed this region or chunk of terrain.
    [[nodiscard]] bool lists(std::uint64_t id) const { return regions_.contains(id) || chunks_.contains(id); }

private:
    void updatePiece(PieceId id, const PieceSet& pieces, const PieceNames& names);
    void updateRegions(const BlockGrid& standing);
    void updateTerrain(const Terrain& terrain);
    void select(const TerrainChunk& column, const Terrain& terrain, std::set<std::uint64_t>& selected) const;

    Changes changes_;
    PieceSet pieces_;
    PieceNames names_;
    BlockGrid standing_;
    std::set<std::uint64_t> regions_;
    Terrain terrain_;
    std::set<std::uint64_t> chunks_;
    Vec3 centre_{0};
    double radius_ = 0;
    bool isViewNew_ = true;
};

} // namespace corbel

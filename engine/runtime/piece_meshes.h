#pragma once

#include "engine/meshing/block_mesher.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/runtime/harmed_blocks.h"

#include "engine/runtime/aftermath/breaks.h"
#include <array>
#include <map>

namespace corbel {

/// The meshes of all pieces, each in its piece's own grid. It is a value whose copies share all that is unchanged, so
/// a simulation's thread can make them and hand them over with each frame.
class PieceMeshes {
public:
    using Mesh = std::shared_ptr<const std::vector<PartMesh>>;

    /// Each is null if it would be empty.
    struct Meshes {
        Mesh solid;
        Mesh clear;   ///< the blocks that are seen through
        Mesh cracked; ///< the undamaged blocks that have a broken joint without lines
        Mesh crackLines;
        std::array<Mesh, damageGrades> damaged;
    };

    /// Meshes what is new or changed, on all threads, and forgets what is gone. With `breaks` it also meshes each piece
    /// with its broken faces.
    void update(const PieceSet& pieces, const MaterialTable& materials, const Breaks* breaks = nullptr);

    /// For a piece of the last update.
    const Meshes& operator[](PieceId id) const { return entries_[id].meshes; }
    /// They are the same if it has no broken face.
    [[nodiscard]] const Meshes& broken(PieceId id) const { return entries_[id].broken; }

private:
    struct Entry {
        std::shared_ptr<const PieceShape> shape;
        Shared<DamageMap> damage;
        JointStates joints;
        Meshes meshes;
        Meshes broken;
        std::optional<BlockGrid> unbroken; ///< its blocks without a broken face, if any has one
    };
    using Single = std::pair<std::array<int, 3>, BlockKind>;

    Mesh meshOfSingle(const Block& block);
    static void remesh(Entry& entry, const Piece& piece, const MaterialTable& materials, const Breaks* breaks);

    SharedList<Entry, 64> entries_;
    /// Equal chiselled blocks share a mesh, since a thrown ball has thousands of triangles.
    Shared<std::map<Single, Mesh::weak_type>> singles_;
};

/// Null without blocks.
PieceMeshes::Mesh meshOrNull(const BlockGrid& blocks);

} // namespace corbel

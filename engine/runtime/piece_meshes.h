#pragma once

#include "engine/meshing/block_mesher.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/runtime/harmed_blocks.h"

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
        Mesh cracked; ///< the undamaged blocks that have a broken joint
        std::array<Mesh, damageGrades> damaged;
    };

    /// Meshes what is new or changed, on all threads, and forgets what is gone.
    void update(const PieceSet& pieces, const MaterialTable& materials);

    /// For a piece of the last update.
    const Meshes& operator[](PieceId id) const { return entries_[id].meshes; }

private:
    struct Entry {
        std::shared_ptr<const PieceShape> shape;
        Shared<DamageMap> damage;
        JointStates joints;
        Meshes meshes;
    };
    using Single = std::pair<std::array<int, 3>, BlockKind>;

    Mesh meshOfSingle(const Block& block);

    SharedList<Entry, 64> entries_;
    /// Equal chiselled blocks share a mesh, since a thrown ball has thousands of triangles.
    Shared<std::map<Single, Mesh::weak_type>> singles_;
};

/// Null without blocks.
PieceMeshes::Mesh meshOrNull(const BlockGrid& blocks);

} // namespace corbel

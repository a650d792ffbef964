#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/blocks/joint_states.h"
#include "engine/meshing/block_mesher.h"
#include "engine/physics/bodies/piece.h"

#include <array>

namespace corbel {

constexpr std::size_t damageGrades = 4;

/// The blocks of a building or a piece that are drawn with cracks.
struct HarmedBlocks {
    HarmedBlocks(const BlockGrid& blocks, const DamageMap& damage, const JointStates& joints,
                 const MaterialTable& materials);

    std::array<BlockGrid, damageGrades> damaged; ///< by how many quarters of their toughness they have lost, rounded up
    BlockGrid cracked;                           ///< the undamaged ones that have a broken joint without lines
    std::vector<PartMesh> crackLines;
};

} // namespace corbel

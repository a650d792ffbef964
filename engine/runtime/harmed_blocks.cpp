#include "engine/runtime/harmed_blocks.h"

#include "engine/meshing/broken/crack_lines.h"
#include "engine/simulation/state/damage.h"

namespace corbel {

HarmedBlocks::HarmedBlocks(const BlockGrid& blocks, const DamageMap& damage, const JointStates& joints,
                           const MaterialTable& materials) {
    for (const auto& [cell, amount] : damage) {
        if (const std::optional<Block> block = blocks.at(cell); block && block->cell == cell) {
            const double share = std::min(amount / toughnessOf(block->kind, materials), 0.999);
            damaged[static_cast<std::size_t>(share * damageGrades)].insert(*block);
        }
    }
    CrackLines lines;
    for (const auto& [cells, state] : joints.all()) {
        const std::optional<Block> block = blocks.at(cells.first);
        if (!block || (state == JointState::Yielded && materials[block->kind.material].physics.isMetal())) {
            continue;
        }
        const std::optional<Block> other = blocks.at(cells.second);
        if (other && CrackLines::canShow(*block, *other)) {
            if (GridOrder()(cells.first, cells.second)) {
                lines.add(*block, *other, blocks);
            }
        } else if (!damage.contains(block->cell) && !cracked.holds(*block)) {
            cracked.insert(*block);
        }
    }
    crackLines = std::move(lines).meshes();
}

} // namespace corbel

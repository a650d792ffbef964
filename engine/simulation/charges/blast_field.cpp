#include "engine/simulation/charges/blast_field.h"

#include "engine/blocks/block_ray.h"
#include "engine/simulation/state/damage.h"

namespace corbel {

double BlastField::damageTo(const Block& block, const Pose& grid) const {
    if (isClassic_) {
        return blastDamage(blast_, grid.toWorld(block.centre()));
    }
    // A cubic metre is the measure of strength, so a larger block is summed metre by metre.
    const double side = std::min(1.0, block.kind.size());
    const Box bounds = block.bounds();
    double damage = 0;
    IntBox{Int3(0), Int3(floorToInt(block.kind.size() / side))}.forEach([&](const Int3& index) {
        damage += blastDamage(blast_, grid.toWorld(bounds.min + (Vec3(index) + 0.5) * side)) * side * side * side;
    });
    return damage > 0 && isSheltered(grid.toWorld(clamp(grid.toLocal(blast_.at), bounds.min, bounds.max))) ? 0 : damage;
}

double BlastField::distanceTo(const Block& block) const {
    return distance(blast_.at, clamp(blast_.at, block.bounds().min, block.bounds().max));
}

bool BlastField::isSheltered(const Vec3& point) const {
    // The ray leaves out both ends, where it would graze whatever the block or the blast touches.
    constexpr double margin = 0.02;
    const double reach = distance(point, blast_.at) - 2 * margin;
    if (reach <= 0 || shelters_.empty()) {
        return false;
    }
    const Vec3 way = normalize(blast_.at - point);
    const Vec3 start = point + way * margin;
    const std::optional<Block> cover = shelters_.at(cellAt(start));
    return (cover && cover->kind.shape.isCube()) || castAtBlocks(shelters_, {start, way}, reach).has_value();
}

} // namespace corbel

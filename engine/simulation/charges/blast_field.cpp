#include "engine/simulation/charges/blast_field.h"

#include "engine/blocks/block_ray.h"
#include "engine/physics/constants.h"
#include "engine/simulation/state/damage.h"
#include <bit>

namespace corbel {

BlastField::BlastField(const BlastAction& blast, Demolition& demolition)
    : blast_(blast), materials_(demolition.materials()), ground_(demolition.staticWorld().ground()),
      isClassic_(!demolition.settings().hasLoads) {
    if (!isClassic_) {
        findShelters(demolition.state());
    }
}

void BlastField::findShelters(const SimulationState& state) {
    const auto addStructure = [&](std::span<const Block> blocks, const Pose& grid, const DamageMap& earlier) {
        Shelter& shelter = shelters_.emplace_back(Shelter{grid});
        for (const Block& block : blocks) {
            if (distance(blast_.at, nearestPointOf(block, grid)) < blast_.radius &&
                !breaks(block, damageInTheOpen(block, grid), earlier)) {
                shelter.blocks.insert(block);
            }
        }
    };
    const Box reach = Box::around(blast_.at, Vec3(blast_.radius));
    std::vector<Box> bounds;
    for (const PieceId id : state.pieces.near(reach)) {
        const Piece& piece = state.pieces[id];
        addStructure(piece.shape->blocks, piece.gridPose(), *piece.damage);
        bounds.push_back(piece.roughBounds());
    }
    addStructure(state.standing.blocksNear(reach), {}, *state.damage);
    pieceBounds_ = BoxTree(bounds);
}

bool BlastField::breaks(const Block& block, double amount, const DamageMap& earlier) const {
    const auto taken = earlier.find(block.cell);
    return amount > 0 && amount + (taken != earlier.end() ? taken->second : 0) >= toughnessOf(block.kind, materials_);
}

double BlastField::damageTo(const Block& block, const Pose& grid) const {
    if (isClassic_) {
        return blastDamage(blast_, grid.toWorld(block.centre()));
    }
    const double damage = damageInTheOpen(block, grid);
    return damage > 0 && isSheltered(nearestPointOf(block, grid)) ? 0 : damage;
}

double BlastField::damageInTheOpen(const Block& block, const Pose& grid) const {
    // A cubic metre is the measure of strength, so a larger block is summed metre by metre.
    if (block.kind.size() <= 1) {
        return blastDamage(blast_, grid.toWorld(block.centre())) * block.kind.volume();
    }
    const Vec3 corner = block.box().min;
    const Pose part = grid.carrying(block.kind.part->pose);
    double damage = 0;
    IntBox{Int3(0), Int3(floorToInt(block.kind.size()))}.forEach(
        [&](const Int3& index) { damage += blastDamage(blast_, part.toWorld(corner + Vec3(index) + 0.5)); });
    return damage;
}

Vec3 BlastField::nearestPointOf(const Block& block, const Pose& grid) const {
    return grid.toWorld(block.nearestPointTo(grid.toLocal(blast_.at)));
}

bool BlastField::isSheltered(const Vec3& point) const {
    // The ray leaves out both ends, where it would graze whatever the block or the blast touches.
    const double reach = distance(point, blast_.at) - 2 * touchingGap;
    if (reach <= 0) {
        return false;
    }
    const Vec3 way = normalize(blast_.at - point);
    const auto covers = [&](const Shelter& shelter) {
        if (shelter.blocks.empty()) {
            return false;
        }
        const Ray ray{shelter.grid.toLocal(point + way * touchingGap), conjugate(shelter.grid.rotation) * way};
        const std::optional<Block> cover = shelter.blocks.holding(ray.origin);
        return (cover && cover->kind.shape.isCube()) || castAtBlocks(shelter.blocks, ray, reach).has_value();
    };
    bool isCovered = covers(shelters_.back());
    pieceBounds_.forEachOverlap({min(point, blast_.at), max(point, blast_.at)},
                                [&](std::uint32_t index) { isCovered = isCovered || covers(shelters_[index]); });
    return isCovered || isInShadowOfGround(point);
}

bool BlastField::isInShadowOfGround(const Vec3& point) const {
    // Far away the edge of a shadow is blurred, so one ray does for a cube that takes up this angle.
    constexpr double blur = 1.0 / 16;
    const auto side = static_cast<int>(std::bit_floor(static_cast<unsigned>(blur * distance(point, blast_.at))));
    if (side < 2) {
        return isBehindGround(point);
    }
    const Int3 cube = floorToInt(point / static_cast<double>(side));
    const auto [known, isNew] = shadows_.try_emplace({side, cube.x, cube.y, cube.z});
    if (isNew) {
        known->second = isBehindGround((Vec3(cube) + 0.5) * static_cast<double>(side));
    }
    return known->second;
}

bool BlastField::isBehindGround(const Vec3& point) const {
    // Both ends are lifted clear of the ground, so that neither a footing nor a charge that lies on it is hidden.
    const auto lifted = [&](const Vec3& place) {
        const GroundDistance ground = ground_.distanceAt(place);
        return place + ground.normal * std::max(0.0, cellSize - ground.distance);
    };
    const Vec3 from = lifted(blast_.at);
    const Vec3 to = lifted(point);
    return ground_.cast({from, directionOr(to - from, upward)}, distance(from, to)).has_value();
}

} // namespace corbel

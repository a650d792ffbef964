#include "engine/simulation/rules/fracture.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/hash.h"
#include "engine/simulation/damage.h"

namespace corbel {
namespace {

/// Of the fragments that a sudden stop from this speed leaves, in metres.
double fragmentSizeAt(double speed, const Block& block, const MaterialTable& materials,
                      const StructuralSettings& settings) {
    const Material& material = materials[block.kind.material];
    const double severity =
        (speed - settings.physics.harmlessSpeed) / std::sqrt(material.physics.tension * 1e6 / material.physics.density);
    return std::max(block.kind.size(), 0.75) * (1.4 + 0.4 / severity);
}

/// A blow in the grid of the piece that took it.
struct Shock {
    PieceImpact impact;
    Vec3 at;
    std::size_t block; ///< the nearest
    double reach;      ///< how far from it joints give
    double finest;     ///< the size of the fragments next to it
};

Shock shockOf(const PieceImpact& impact, const Piece& piece, const MaterialTable& materials,
              const StructuralSettings& settings) {
    const std::vector<Block>& blocks = piece.shape->blocks;
    const Vec3 at = piece.shape->centre + impact.arm;
    const auto nearest =
        std::ranges::min_element(blocks, {}, [&](const Block& block) { return lengthSquared(block.centre() - at); });
    const Material& material = materials[nearest->kind.material];
    const double excess = impact.speed - settings.physics.harmlessSpeed;
    const double volume =
        impact.mass * excess * excess / 2 / (settings.shatteringStrain * material.physics.tension * 1e6);
    // The cube root, by fixed-point iteration. std::cbrt rounds differently from one platform to the next.
    double reach = std::sqrt(std::sqrt(volume)) + 1e-9;
    for (int round = 0; round < 8; ++round) {
        reach = std::sqrt(std::sqrt(volume * reach));
    }
    return {impact, at, static_cast<std::size_t>(nearest - blocks.begin()), reach,
            fragmentSizeAt(impact.speed, *nearest, materials, settings)};
}

/// The largest fragment that a block may be part of.
double largestFragmentFor(const Block& block, const PieceShape& shape, std::span<const Shock> shocks,
                          const MaterialTable& materials, const StructuralSettings& settings) {
    double size = std::numeric_limits<double>::max();
    double nearest = size;
    for (const Shock& shock : shocks) {
        const double range = distance(block.centre(), shock.at);
        size = range < shock.reach ? std::min(size, shock.finest + settings.coarsening * range) : size;
        nearest = std::min(nearest, range);
    }
    const double jolt =
        length(shocks[0].impact.velocityChange + cross(shocks[0].impact.spinChange, block.centre() - shape.centre));
    return jolt > settings.physics.harmlessSpeed
               ? std::min(size, fragmentSizeAt(jolt, block, materials, settings) + settings.joltCoarsening * nearest)
               : size;
}

using SizedBlock = std::pair<Block, double>;

/// Cuts along planes of the grid, since fragments with straight sides can slide apart where ragged ones would lock.
void cutUp(std::vector<SizedBlock> blocks, std::vector<std::vector<Block>>& fragments) {
    Box all;
    for (const auto& [block, largest] : blocks) {
        all.include(block.bounds());
    }
    const int axis = largestAxis(all.size());
    Box brittle;
    for (const auto& [block, largest] : blocks) {
        if (largest < all.size()[axis]) {
            brittle.include(block.bounds());
        }
    }
    // A brittle end is cut off whole, so that the sound rest stays in one piece.
    const double share = 0.35 + 0.3 * static_cast<double>(Hasher().addEach(all.min).addEach(all.max).value() % 64) / 63;
    const double plane =
        brittle.empty() ? all.max[axis]
                        : std::clamp(all.min[axis] + share * all.size()[axis], brittle.min[axis], brittle.max[axis]);
    const auto upper = std::ranges::stable_partition(
        blocks, [&](const SizedBlock& sized) { return sized.first.centre()[axis] < plane; });
    if (!upper.empty() && upper.size() < blocks.size()) {
        cutUp({blocks.begin(), upper.begin()}, fragments);
        cutUp({upper.begin(), upper.end()}, fragments);
        return;
    }
    std::vector<Block> own(blocks.size());
    std::ranges::transform(blocks, own.begin(), &SizedBlock::first);
    std::ranges::move(joinedGroups(own), std::back_inserter(fragments));
}

std::vector<std::vector<Block>> fragmentsOf(const PieceShape& shape, std::span<const Shock> shocks,
                                            const MaterialTable& materials, const StructuralSettings& settings) {
    std::vector<SizedBlock> blocks;
    blocks.reserve(shape.blocks.size());
    for (const Block& block : shape.blocks) {
        blocks.emplace_back(block, largestFragmentFor(block, shape, shocks, materials, settings));
    }
    std::vector<std::vector<Block>> fragments;
    cutUp(std::move(blocks), fragments);
    return fragments;
}

/// Gives the fragments outward velocities at right angles to the hardest impact, so that none is in another's way. What
/// that would add to their total momentum and angular momentum is taken off again.
void scatter(const Piece& whole, PieceId first, const Shock& shock, Demolition& demolition,
             const StructuralSettings& settings) {
    const PieceSet& pieces = demolition.state().pieces;
    const Box& bounds = whole.shape->collider.bounds;
    std::vector<Vec3> kicks;
    Vec3 momentum(0);
    Vec3 moment(0);
    for (PieceId id = first; id < pieces.nextId(); ++id) {
        const Vec3 arm = pieces[id].shape->centre - whole.shape->centre;
        const double nearness = std::max(0.0, 1 - distance(pieces[id].shape->centre, shock.at) / shock.reach);
        const double jolt = std::max(nearness * shock.impact.speed,
                                     length(shock.impact.velocityChange + cross(shock.impact.spinChange, arm)));
        const Vec3 outward = whole.pose.rotation * (2.0 * (arm - bounds.centre()) / bounds.size());
        kicks.push_back(
            (outward - shock.impact.normal * dot(outward, shock.impact.normal)) *
            std::clamp(settings.scatterShare * (jolt - settings.physics.harmlessSpeed), 0.0, settings.fastestScatter));
        momentum += kicks.back() * pieces[id].shape->mass;
        moment += cross(pieces[id].pose.position - whole.pose.position, kicks.back()) * pieces[id].shape->mass;
    }
    const Vec3 spin = whole.spinFrom(moment);
    for (PieceId id = first; id < pieces.nextId(); ++id) {
        demolition.accelerate(id,
                              kicks[id - first] - momentum / whole.shape->mass -
                                  cross(spin, pieces[id].pose.position - whole.pose.position),
                              -spin);
    }
}

void fracturePiece(std::span<const PieceImpact> impacts, Demolition& demolition, const StructuralSettings& settings) {
    const MaterialTable& materials = demolition.materials();
    const PieceId id = impacts[0].piece;
    const Piece whole = demolition.state().pieces[id];
    std::vector<Shock> shocks;
    std::ranges::transform(impacts, std::back_inserter(shocks),
                           [&](const PieceImpact& impact) { return shockOf(impact, whole, materials, settings); });
    const Shock hardest = std::ranges::max(shocks, {}, [](const Shock& shock) { return shock.impact.speed; });
    const Block& struck = whole.shape->blocks[hardest.block];
    const double damage = hardest.impact.by ? settings.impactDamage(hardest.impact.speed, hardest.impact.mass) : 0;
    std::vector<std::vector<Block>> fragments = fragmentsOf(*whole.shape, shocks, materials, settings);
    if (fragments.size() == 1 && damage == 0) {
        return;
    }

    const Cause hit{demolition.log({EventType::Hit,
                                    whole.gridPose().toWorld(hardest.at),
                                    {hardest.impact.cause},
                                    id,
                                    hardest.impact.speed,
                                    damage,
                                    struck.kind})};
    PieceId holder = id;
    if (fragments.size() > 1) {
        const PieceId first = demolition.state().pieces.nextId();
        holder = first + (std::ranges::find_if(
                              fragments, [&](const auto& blocks) { return std::ranges::count(blocks, struck) > 0; }) -
                          fragments.begin());
        demolition.split(id, std::move(fragments), hit);
        scatter(whole, first, hardest, demolition, settings);
    }
    std::vector<double> amounts;
    for (const Block& block : demolition.state().pieces[holder].shape->blocks) {
        amounts.push_back(block == struck ? damage : 0);
    }
    demolition.damagePiece(holder, amounts, hit);
}

} // namespace

void fracture(const std::vector<PieceImpact>& impacts, Demolition& demolition, const StructuralSettings& settings) {
    for (auto first = impacts.begin(); first != impacts.end();) {
        const auto last = std::ranges::upper_bound(first, impacts.end(), first->piece, {}, &PieceImpact::piece);
        fracturePiece({first, last}, demolition, settings);
        first = last;
    }
}

} // namespace corbel

#include "engine/simulation/failure/fracture.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/hash.h"
#include "engine/core/parallel.h"
#include "engine/math/disjoint_sets.h"
#include "engine/simulation/failure/fragments.h"
#include "engine/simulation/state/damage.h"

namespace corbel {
namespace {

/// Of the fragments that a sudden stop from this speed leaves, in metres.
double fragmentSizeAt(double speed, const Block& block, const MaterialTable& materials, const Settings& settings) {
    const Material& material = materials[block.kind.material];
    if (material.physics.shatters || material.physics.isUnbreakable) {
        return material.physics.isUnbreakable ? std::numeric_limits<double>::max() : block.kind.size();
    }
    const double severity =
        (speed - settings.physics.harmlessSpeed) / std::sqrt(material.physics.tension * 1e6 / material.physics.density);
    return std::max(block.kind.size(), settings.leastFragment) * settings.fragmentScale *
           (settings.fragmentBlocks + settings.fragmentSeverity / severity);
}

/// A blow in the grid of the piece that took it.
struct Shock {
    PieceImpact impact;
    Vec3 at;
    std::size_t block; ///< the nearest
    double reach;      ///< how far from it joints give
    double finest;     ///< the size of the fragments next to it
};

Shock shockOf(const PieceImpact& impact, const Piece& piece, const MaterialTable& materials, const Settings& settings) {
    const std::vector<Block>& blocks = piece.shape->blocks;
    const Vec3 at = piece.shape->centre + impact.arm;
    const auto nearest =
        std::ranges::min_element(blocks, {}, [&](const Block& block) { return lengthSquared(block.centre() - at); });
    const Material& material = materials[nearest->kind.material];
    const double excess = impact.speed - settings.physics.harmlessSpeed;
    const double volume =
        impact.mass * excess * excess / 2 / (settings.shatteringStrain * material.physics.tensionLimit() * 1e6);
    return {impact, at, static_cast<std::size_t>(nearest - blocks.begin()), cubeRoot(volume) + 1e-9,
            fragmentSizeAt(impact.speed, *nearest, materials, settings)};
}

/// The largest fragment that a block may be part of.
double largestFragmentFor(const Block& block, const PieceShape& shape, std::span<const Shock> shocks,
                          const MaterialTable& materials, const Settings& settings) {
    const bool shatters = materials[block.kind.material].physics.shatters;
    double size = std::numeric_limits<double>::max();
    double nearest = size;
    for (const Shock& shock : shocks) {
        const double range = distance(block.centre(), shock.at);
        const double finest =
            shatters ? block.kind.size() : shock.finest + settings.fragmentScale * settings.coarsening * range;
        size = range < shock.reach ? std::min(size, finest) : size;
        nearest = std::min(nearest, range);
    }
    const double jolt =
        length(shocks[0].impact.velocityChange + cross(shocks[0].impact.spinChange, block.centre() - shape.centre));
    return jolt > settings.physics.harmlessSpeed
               ? std::min(size, fragmentSizeAt(jolt, block, materials, settings) +
                                    (shatters ? 0 : settings.fragmentScale * settings.joltCoarsening * nearest))
               : size;
}

/// Joins the fragments again that a cut has parted between two unbreakable blocks.
std::vector<std::vector<Block>> mendUnbreakable(std::vector<std::vector<Block>> fragments,
                                                const MaterialTable& materials) {
    BlockGrid unbreakable;
    for (std::uint32_t index = 0; index < fragments.size(); ++index) {
        for (const Block& block : fragments[index]) {
            if (materials[block.kind.material].physics.isUnbreakable) {
                unbreakable.insert(Block{block.cell, {.side = block.kind.side, .building = index}});
            }
        }
    }
    if (unbreakable.empty()) {
        return fragments;
    }
    DisjointSets sets(fragments.size());
    unbreakable.forEach([&](const Block& block) {
        unbreakable.forEachJoined(block,
                                  [&](const Block& other) { sets.unite(block.kind.building, other.kind.building); });
    });
    std::vector<std::vector<Block>> mended(fragments.size());
    for (std::uint32_t index = 0; index < fragments.size(); ++index) {
        std::ranges::copy(fragments[index], std::back_inserter(mended[sets.find(index)]));
    }
    std::erase(mended, std::vector<Block>());
    std::ranges::for_each(mended, sortBlocks);
    return mended;
}

std::vector<std::vector<Block>> fragmentsOf(const PieceShape& shape, std::span<const Shock> shocks,
                                            std::size_t fewestBlocks, const MaterialTable& materials,
                                            const Settings& settings) {
    std::vector<BrittleBlock> blocks(shape.blocks.size());
    parallelFor(blocks.size(), 512, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const Block& block = shape.blocks[index];
            const bool isFibrous = materials[block.kind.material].physics.isFibrous();
            blocks[index] = {block, largestFragmentFor(block, shape, shocks, materials, settings), isFibrous};
        }
    });
    return mendUnbreakable(cutIntoFragments(std::move(blocks), {fewestBlocks, settings.memberLength}), materials);
}

/// A point of the cube around 0 that looks random, and follows from the fragment's blocks alone.
Vec3 strayOf(const PieceShape& shape) {
    return Vec3(shape.digest >> 8 & 0xff, shape.digest >> 24 & 0xff, shape.digest >> 40 & 0xff) / 127.5 - 1.0;
}

/// Fragments are squeezed aside by what lies behind them. So they go no faster than a liquid would from under the
/// piece's mean depth: a thick solid bursts, and a slab only cracks.
double burstSpeedOf(const Piece& piece, const Vec3& normal) {
    const Vec3 size = piece.shape->collider.bounds.size();
    const double area =
        dot(abs(conjugate(piece.pose.rotation) * normal), Vec3(size.y * size.z, size.z * size.x, size.x * size.y));
    double volume = 0;
    for (const Block& block : piece.shape->blocks) {
        volume += block.kind.cubeVolume();
    }
    return std::sqrt(2 * gravity * volume / area);
}

/// Gives the fragments outward velocities at right angles to the hardest impact, so that none is in another's way. What
/// that would add to their total momentum and angular momentum is taken off again.
void scatter(const Piece& whole, PieceId first, const Shock& shock, Demolition& demolition, const Settings& settings) {
    const PieceSet& pieces = demolition.state().pieces;
    const Box& bounds = whole.shape->collider.bounds;
    const double fastest = burstSpeedOf(whole, shock.impact.normal);
    std::vector<Vec3> kicks;
    Vec3 momentum(0);
    Vec3 moment(0);
    for (PieceId id = first; id < pieces.nextId(); ++id) {
        const Vec3 arm = pieces[id].shape->centre - whole.shape->centre;
        const double nearness = std::max(0.0, 1 - distance(pieces[id].shape->centre, shock.at) / shock.reach);
        const double jolt = std::max(nearness * shock.impact.speed,
                                     length(shock.impact.velocityChange + cross(shock.impact.spinChange, arm)));
        Vec3 outward = whole.pose.rotation * (2.0 * (arm - bounds.centre()) / bounds.size());
        const Vec3 stray = strayOf(*pieces[id].shape);
        outward += directionOr(stray - shock.impact.normal * dot(stray, shock.impact.normal), Vec3(0)) *
                   (settings.scatterJitter * std::max(0.0, 1 - lengthSquared(cross(outward, shock.impact.normal))));
        kicks.push_back((outward - shock.impact.normal * dot(outward, shock.impact.normal)) *
                        std::clamp(settings.scatterShare * (jolt - settings.physics.harmlessSpeed), 0.0, fastest));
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

void fracturePiece(std::span<const PieceImpact> impacts, std::size_t fewestBlocks, Demolition& demolition,
                   const Settings& settings) {
    const MaterialTable& materials = demolition.materials();
    const PieceId id = impacts[0].piece;
    const Piece whole = demolition.state().pieces[id];
    std::vector<Shock> shocks;
    std::ranges::transform(impacts, std::back_inserter(shocks),
                           [&](const PieceImpact& impact) { return shockOf(impact, whole, materials, settings); });
    const Shock hardest = std::ranges::max(shocks, {}, [](const Shock& shock) { return shock.impact.speed; });
    const Block& struck = whole.shape->blocks[hardest.block];
    const double damage = hardest.impact.by ? settings.impactDamage(hardest.impact.speed, hardest.impact.mass) : 0;
    std::vector<std::vector<Block>> fragments = fragmentsOf(*whole.shape, shocks, fewestBlocks, materials, settings);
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

void fracture(const std::vector<PieceImpact>& impacts, Demolition& demolition) {
    for (auto first = impacts.begin(); first != impacts.end();) {
        const auto last = std::ranges::upper_bound(first, impacts.end(), first->piece, {}, &PieceImpact::piece);
        const PieceSet& pieces = demolition.state().pieces;
        const std::size_t fewestBlocks = demolition.state().collapses[pieces[first->piece].collapse].fewestBlocks();
        if (fewestBlocks == 1 || pieces[first->piece].shape->blocks.size() >= 2 * fewestBlocks) {
            fracturePiece({first, last}, fewestBlocks, demolition, demolition.settings());
        }
        first = last;
    }
}

} // namespace corbel

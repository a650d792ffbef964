#include "engine/simulation/fracture.h"

#include "engine/core/hash.h"
#include "engine/simulation/damage.h"

namespace corbel {
namespace {

/// The energy that it takes to shatter a cubic metre, as a share of the tension limit in pascals.
constexpr double shatteringStrain = 0.02;
/// Fragments are this much larger for each metre from a hit; less where the whole piece is brought up short.
constexpr double coarsening = 0.45;
constexpr double joltCoarsening = 0.1;
/// Fragments part at this share of the speed above the harmless one, and at most at the second figure, in m/s.
constexpr double scatterShare = 0.3;
constexpr double fastestScatter = 4;

/// Of the fragments that a sudden stop from this speed leaves, in metres.
double fragmentSizeAt(double speed, const Block& block, const MaterialTable& materials) {
    const Material& material = materials[block.kind.material];
    const double severity = (speed - harmlessSpeed) / std::sqrt(material.tension * 1e6 / material.density);
    return std::max(block.kind.size(), 0.75) * (1.4 + 0.4 / severity);
}

/// A blow in the grid of the piece that took it.
struct Shock {
    Blow blow;
    Vec3 at;
    std::size_t block; ///< the nearest
    double reach;      ///< how far from it joints give
    double finest;     ///< the size of the fragments next to it
};

Shock shockOf(const Blow& blow, const Piece& piece, const MaterialTable& materials) {
    const std::vector<Block>& blocks = piece.shape->blocks;
    const Vec3 at = piece.shape->centre + blow.arm;
    const auto nearest =
        std::ranges::min_element(blocks, {}, [&](const Block& block) { return lengthSquared(block.centre() - at); });
    const Material& material = materials[nearest->kind.material];
    const double excess = blow.speed - harmlessSpeed;
    const double volume = blow.mass * excess * excess / 2 / (shatteringStrain * material.tension * 1e6);
    // The cube root, from operations that round alike everywhere.
    double reach = std::sqrt(std::sqrt(volume)) + 1e-9;
    for (int round = 0; round < 8; ++round) {
        reach = std::sqrt(std::sqrt(volume * reach));
    }
    return {blow, at, static_cast<std::size_t>(nearest - blocks.begin()), reach,
            fragmentSizeAt(blow.speed, *nearest, materials)};
}

/// The largest fragment that a block may be part of.
double largestFragmentFor(const Block& block, const PieceShape& shape, std::span<const Shock> shocks,
                          const MaterialTable& materials) {
    double size = std::numeric_limits<double>::max();
    double nearest = size;
    for (const Shock& shock : shocks) {
        const double range = distance(block.centre(), shock.at);
        size = range < shock.reach ? std::min(size, shock.finest + coarsening * range) : size;
        nearest = std::min(nearest, range);
    }
    const double jolt =
        length(shocks[0].blow.velocityChange + cross(shocks[0].blow.spinChange, block.centre() - shape.centre));
    return jolt > harmlessSpeed ? std::min(size, fragmentSizeAt(jolt, block, materials) + joltCoarsening * nearest)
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
        largest < all.size()[axis] ? brittle.include(block.bounds()) : void();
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
    BlockGrid grid;
    std::ranges::for_each(blocks, [&](const SizedBlock& sized) { grid.insert(sized.first); });
    std::ranges::move(joinedGroups(grid), std::back_inserter(fragments));
}

std::vector<std::vector<Block>> fragmentsOf(const PieceShape& shape, std::span<const Shock> shocks,
                                            const MaterialTable& materials) {
    std::vector<SizedBlock> blocks;
    blocks.reserve(shape.blocks.size());
    for (const Block& block : shape.blocks) {
        blocks.emplace_back(block, largestFragmentFor(block, shape, shocks, materials));
    }
    std::vector<std::vector<Block>> fragments;
    cutUp(std::move(blocks), fragments);
    return fragments;
}

/// Spreads the fragments across the hardest blow, as if the piece swelled, so that none is in another's way. Together
/// they keep the momentum and the spin of the whole.
void scatter(const Piece& whole, PieceId first, const Shock& shock, Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    const Box& bounds = whole.shape->solid.bounds;
    std::vector<Vec3> kicks;
    Vec3 momentum(0);
    Vec3 moment(0);
    for (PieceId id = first; id < pieces.nextId(); ++id) {
        const Vec3 arm = pieces[id].shape->centre - whole.shape->centre;
        const double nearness = std::max(0.0, 1 - distance(pieces[id].shape->centre, shock.at) / shock.reach);
        const double jolt = std::max(nearness * shock.blow.speed,
                                     length(shock.blow.velocityChange + cross(shock.blow.spinChange, arm)));
        const Vec3 outward = whole.pose.rotation * (2.0 * (arm - bounds.centre()) / bounds.size());
        kicks.push_back((outward - shock.blow.normal * dot(outward, shock.blow.normal)) *
                        std::clamp(scatterShare * (jolt - harmlessSpeed), 0.0, fastestScatter));
        momentum += kicks.back() * pieces[id].shape->mass;
        moment += cross(pieces[id].pose.position - whole.pose.position, kicks.back()) * pieces[id].shape->mass;
    }
    const Vec3 spin = whole.pose.rotation * (whole.shape->inverseInertia * (conjugate(whole.pose.rotation) * moment));
    for (PieceId id = first; id < pieces.nextId(); ++id) {
        demolition.accelerate(id,
                              kicks[id - first] - momentum / whole.shape->mass -
                                  cross(spin, pieces[id].pose.position - whole.pose.position),
                              -spin);
    }
}

void fracturePiece(std::span<const Blow> blows, const MaterialTable& materials, Demolition& demolition) {
    const PieceId id = blows[0].piece;
    const Piece whole = demolition.state().pieces[id];
    std::vector<Shock> shocks;
    std::ranges::transform(blows, std::back_inserter(shocks),
                           [&](const Blow& blow) { return shockOf(blow, whole, materials); });
    const Shock hardest = std::ranges::max(shocks, {}, [](const Shock& shock) { return shock.blow.speed; });
    const Block& struck = whole.shape->blocks[hardest.block];
    const double damage = hardest.blow.by ? impactDamage(hardest.blow.speed, hardest.blow.mass) : 0;
    std::vector<std::vector<Block>> fragments = fragmentsOf(*whole.shape, shocks, materials);
    if (fragments.size() == 1 && damage == 0) {
        return;
    }

    const Cause hit{demolition.log({EventType::Hit,
                                    whole.gridPose().toWorld(hardest.at),
                                    {hardest.blow.cause},
                                    id,
                                    hardest.blow.speed,
                                    damage,
                                    struck.kind})};
    PieceId holder = id;
    if (fragments.size() > 1) {
        const PieceId first = demolition.state().pieces.nextId();
        holder = first + (std::ranges::find_if(
                              fragments, [&](const auto& blocks) { return std::ranges::count(blocks, struck) > 0; }) -
                          fragments.begin());
        demolition.split(id, std::move(fragments), hit);
        scatter(whole, first, hardest, demolition);
    }
    std::vector<double> amounts;
    for (const Block& block : demolition.state().pieces[holder].shape->blocks) {
        amounts.push_back(block == struck ? damage : 0);
    }
    demolition.damagePiece(holder, amounts, hit);
}

} // namespace

void fracture(const std::vector<Blow>& blows, const MaterialTable& materials, Demolition& demolition) {
    for (auto first = blows.begin(); first != blows.end();) {
        const auto last = std::ranges::upper_bound(first, blows.end(), first->piece, {}, &Blow::piece);
        fracturePiece({first, last}, materials, demolition);
        first = last;
    }
}

} // namespace corbel

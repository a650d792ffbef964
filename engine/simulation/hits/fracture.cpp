#include "engine/simulation/hits/fracture.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/core/parallel.h"
#include "engine/math/disjoint_sets.h"
#include "engine/physics/dynamics/motion.h"
#include "engine/simulation/hits/fragments.h"
#include "engine/simulation/hits/scattering.h"

namespace corbel {
namespace {

/// Of the fragments that a sudden stop from this speed leaves, in metres. It falls with Johnson's damage number.
double fragmentSizeAt(double speed, const MaterialPhysics& material, const Settings& settings) {
    const double localSpeed = std::sqrt(settings.localDamageNumber * material.tensionLimit() * 1e6 / material.density);
    return settings.fragmentSize * (1 + localSpeed / (speed - settings.harmlessSpeed));
}

/// That breaks up a cubic metre, in joules.
double workOfShattering(const MaterialPhysics& material, const Settings& settings) {
    return settings.failureStrain * std::max(material.tensionLimit(), material.yieldTension()) * 1e6;
}

/// The hits on one piece, in its grid.
struct Shock {
    PieceImpact hardest;
    Block struck;
    double energy = 0;
    double reach = 0;         ///< how far from them joints give
    Twist jolt;               ///< by which all contacts changed its motion
    std::vector<Vec3> places; ///< of those that took up most, some way apart

    [[nodiscard]] double rangeOf(const Vec3& point) const {
        double least = std::numeric_limits<double>::max();
        for (const Vec3& place : places) {
            least = std::min(least, lengthSquared(point - place));
        }
        return std::sqrt(least);
    }

    /// From which a place was stopped: by the hit itself within its reach, and else with the whole piece.
    [[nodiscard]] double speedAt(const Vec3& point, double range, const PieceShape& shape) const {
        return std::max(range < reach ? hardest.speed : 0, length(movementAt(point - shape.centre, jolt).along));
    }
};

Shock shockOf(std::vector<PieceImpact> impacts, const Breakage& breakage, const Demolition& demolition) {
    constexpr std::size_t maxPlaces = 16;
    const Settings& settings = demolition.settings();
    std::ranges::stable_sort(impacts, std::greater(), &PieceImpact::energy);
    const Piece& piece = demolition.state().pieces[impacts[0].piece];
    const Piece& before = breakage.before()[impacts[0].piece];
    const PieceShape& shape = *piece.shape;
    // Only so much is left of the hits, if other things have given way.
    const double share = breakage.shareOf(impacts[0].piece);
    Shock shock{std::ranges::max(impacts, {}, &PieceImpact::speed)};
    shock.hardest.speed *= share;
    const Quat back = conjugate(piece.pose.rotation);
    shock.jolt = {back * (piece.velocity - before.velocity - before.freeGain()), back * (piece.spin - before.spin)};
    shock.struck = shape.nearestBlock(shape.centre + shock.hardest.arm);
    for (const PieceImpact& impact : impacts) {
        shock.energy += impact.energy * share * share;
        if (shock.places.size() < maxPlaces && shock.rangeOf(shape.centre + impact.arm) > settings.fragmentSize) {
            shock.places.push_back(shape.centre + impact.arm);
        }
    }
    shock.reach =
        cubeRoot(shock.energy / workOfShattering(demolition.materials()[shock.struck.kind.material].physics, settings));
    return shock;
}

/// Joins the fragments again that a cut has parted between two unbreakable blocks.
std::vector<std::vector<Block>> mendUnbreakable(std::vector<std::vector<Block>> fragments,
                                                const MaterialTable& materials) {
    BlockGrid unbreakable;
    for (std::uint32_t index = 0; index < fragments.size(); ++index) {
        for (const Block& block : fragments[index]) {
            if (materials[block.kind.material].physics.isUnbreakable) {
                Block owned{block.cell, block.kind.plain()};
                owned.kind.building = index;
                unbreakable.insert(owned);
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

/// What a shock does to a piece.
struct Shattering {
    Shock shock;
    std::vector<std::vector<Block>> fragments;
};

Shattering shatteringBy(const Shock& shock, const Piece& piece, const Demolition& demolition) {
    const Settings& settings = demolition.settings();
    Shattering result{shock};
    std::vector<BrittleBlock> blocks;
    blocks.reserve(piece.shape->blocks.size());
    for (const Block& block : piece.shape->blocks) {
        const MaterialPhysics& material = demolition.materials()[block.kind.material].physics;
        const double range = shock.rangeOf(block.centre());
        double largest = std::numeric_limits<double>::max();
        const double speed = shock.speedAt(block.centre(), range, *piece.shape);
        // Metal bends where its loads say. Bars keep concrete whole, but for what the hit itself crushes.
        const bool holds =
            material.isUnbreakable || material.isMetal() || (material.isDuctile() && range >= shock.reach);
        if (speed > settings.harmlessSpeed && !holds) {
            const double size = fragmentSizeAt(speed, material, settings) + settings.coarsening * range;
            largest = material.shatters ? std::max(cellSize, block.kind.size()) : size * settings.fragmentScale;
        }
        blocks.push_back({block, largest, material.isFibrous()});
    }
    if (std::ranges::any_of(blocks, [&](const BrittleBlock& one) { return one.largest < 2 * piece.shape->radius; })) {
        const FragmentLimits limits{demolition.state().collapses[piece.collapse].fewestBlocks(), settings.memberLength};
        result.fragments = mendUnbreakable(cutIntoFragments(std::move(blocks), limits), demolition.materials());
    }
    return result;
}

/// Fragments are squeezed aside by what lies behind them. So they go no faster than the front of a liquid of the
/// piece's mean depth, by Ritter's formula: a thick solid bursts, and a slab only cracks.
double burstSpeedOf(const Piece& piece, const Vec3& normal) {
    const Vec3 size = piece.shape->box.size();
    const double area = dot(abs(conjugate(piece.pose.rotation) * normal * piece.shape->boxAxes),
                            Vec3(size.y * size.z, size.z * size.x, size.x * size.y));
    double volume = 0;
    for (const Block& block : piece.shape->blocks) {
        volume += block.kind.volume();
    }
    return 2 * std::sqrt(gravity * volume / area);
}

/// What a plastic hit took from a piece's motion. By Carnot's theorem that is the energy of the velocities that it
/// lost.
double energyOf(const Twist& jolt, const PieceShape& shape) {
    return (shape.mass * lengthSquared(jolt.along) + dot(jolt.about, shape.inertia * jolt.about)) / 2;
}

void breakUp(Shattering shattering, Demolition& demolition) {
    const Shock& shock = shattering.shock;
    const PieceImpact& impact = shock.hardest;
    const PieceSet& pieces = demolition.state().pieces;
    const Piece whole = pieces[impact.piece];
    const double damage =
        impact.by ? demolition.settings().impactDamage(impact.speed, impact.mass, shock.struck.kind) : 0;
    const Cause hit{demolition.log({EventType::Hit,
                                    whole.pose.toWorld(impact.arm),
                                    {impact.cause},
                                    impact.piece,
                                    impact.speed,
                                    damage,
                                    shock.struck.kind})};

    PieceId holder = impact.piece;
    if (shattering.fragments.size() > 1) {
        const PieceId first = pieces.nextId();
        demolition.split(impact.piece, std::move(shattering.fragments), hit,
                         {.keepsTies = true, .shortestTied = 2 * demolition.settings().fragmentSize});
        std::vector<PieceId> near;
        for (PieceId id = first; id < pieces.nextId(); ++id) {
            holder = std::ranges::count(pieces[id].shape->blocks, shock.struck) > 0 ? id : holder;
            const Vec3& centre = pieces[id].shape->centre;
            if (shock.speedAt(centre, shock.rangeOf(centre), *whole.shape) > demolition.settings().harmlessSpeed) {
                near.push_back(id);
                const Vec3 jolt = whole.pose.rotation * movementAt(centre - whole.shape->centre, shock.jolt).along;
                gouge(demolition.editPiece(id), impact.isSupported ? jolt.y : 0, demolition.settings());
            }
        }
        if (near.size() > 1) {
            scatter(near,
                    {impact.normal, burstSpeedOf(whole, impact.normal),
                     demolition.settings().scatterShare * energyOf(shock.jolt, *whole.shape)},
                    demolition);
        }
    }
    if (damage > 0) {
        const std::vector<Block>& blocks = pieces[holder].shape->blocks;
        std::vector<double> amounts(blocks.size());
        amounts[std::ranges::find(blocks, shock.struck) - blocks.begin()] = damage;
        demolition.damagePiece(holder, amounts, hit);
    }
}

} // namespace

void fracture(const std::vector<PieceImpact>& impacts, Breakage& breakage, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Settings& settings = demolition.settings();
    std::vector<Shattering> found;
    for (auto first = impacts.begin(); first != impacts.end();) {
        const PieceId id = first->piece;
        const auto last = std::ranges::upper_bound(first, impacts.end(), id, {}, &PieceImpact::piece);
        const Piece& piece = state.pieces[id];
        const std::size_t fewestBlocks = state.collapses[piece.collapse].fewestBlocks();
        if (!breakage.isBreaking(id) && (fewestBlocks == 1 || piece.shape->blocks.size() >= 2 * fewestBlocks)) {
            found.push_back({shockOf({first, last}, breakage, demolition)});
        }
        first = last;
    }
    std::erase_if(found, [&](const Shattering& one) { return one.shock.hardest.speed <= settings.harmlessSpeed; });
    parallelFor(found.size(), 4, [&](std::size_t begin, std::size_t end) {
        for (Shattering& one : std::span(found).subspan(begin, end - begin)) {
            one = shatteringBy(one.shock, state.pieces[one.shock.hardest.piece], demolition);
        }
    });
    std::erase_if(found, [](const Shattering& one) { return one.fragments.size() < 2 && !one.shock.hardest.by; });
    for (Shattering& one : found) {
        const PieceId id = one.shock.hardest.piece;
        breakage.breakLater(id, [&demolition, one = std::move(one)]() mutable { breakUp(std::move(one), demolition); });
    }
}

} // namespace corbel

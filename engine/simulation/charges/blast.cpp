#include "engine/simulation/charges/blast.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/simulation/charges/blast_field.h"
#include "engine/simulation/charges/ejection.h"
#include "engine/simulation/charges/fuses.h"
#include "engine/simulation/state/damage.h"
#include "engine/simulation/state/gear_figures.h"
#include <map>
#include <ranges>

namespace corbel {
namespace {

/// Sorts blocks that are in grid order into joined lumps of a metre a side, or as much more as keeps them few.
std::vector<std::vector<Block>> lumpsOf(std::vector<Block> blocks, CollapseId collapse, const Demolition& demolition) {
    const std::size_t fewestBlocks = demolition.state().collapses[collapse].fewestBlocks();
    const auto maxLumps = static_cast<std::size_t>(demolition.settings().crowd / 3 * demolition.settings().detail);
    std::vector<std::vector<Block>> lumps;
    // Glass flies as single blocks, unless there is a great deal of it, or of all that is falling.
    const auto shatters = [&](const Block& block) {
        return demolition.materials()[block.kind.material].physics.shatters;
    };
    if (fewestBlocks == 1 && static_cast<std::size_t>(std::ranges::count_if(blocks, shatters)) <= 2 * maxLumps) {
        for (const Block& shard : blocks | std::views::filter(shatters)) {
            lumps.push_back({shard});
        }
        std::erase_if(blocks, shatters);
    }
    std::map<Cell, std::vector<Block>, GridOrder> cubes;
    const std::size_t most =
        std::clamp<std::size_t>(blocks.size() / fewestBlocks, 8, std::max<std::size_t>(8, maxLumps));
    // Blocks of different parts never share a cube, however large it is.
    constexpr int widest = 2 * limits::radius / cellSize;
    for (int across = 2; across == 2 || (cubes.size() > most && across < widest);
         across += across < 8 ? 2 : std::max(4, across / 8)) {
        cubes.clear();
        for (const Block& block : blocks) {
            const int side = block.kind.part.isFine() ? across * fineCells : std::max<int>(across, block.kind.side);
            cubes[floorToInt(Vec3(block.cell) / static_cast<double>(side)) * side].push_back(block);
        }
    }
    for (const auto& [corner, cube] : cubes) {
        std::ranges::move(joinedGroups(cube), std::back_inserter(lumps));
    }
    return lumps;
}

class Blast {
public:
    Blast(const BlastAction& blast, const Cause& cause, Demolition& demolition, double core)
        : blast_(blast), cause_(cause), demolition_(demolition), state_(demolition.state()),
          reach_(Box::around(blast.at, Vec3(blast.radius))), core_(core), field_(blast, demolition) {}

    bool run() {
        bool found = shakeCharges(blast_, cause_, demolition_);
        // The pieces come first, or the lumps that are torn from buildings would be torn again.
        for (const PieceId id : state_.pieces.near(reach_)) {
            tearPiece(id);
        }
        for (const PieceId id : state_.pieces.near(reach_)) {
            found = damagePiece(id) || found;
        }
        found = damageStanding() || found;
        if (const TerrainEdit crater{EditOp::Dig, blast_.at, blast_.crater};
            blast_.crater > 0 && state_.terrain.wouldChange(crater)) {
            demolition_.editTerrain(crater, cause_);
            found = true;
        }
        // What the blast cut loose is pushed too.
        demolition_.dropFloating(reach_.grown(blast_.crater + toMetres(Cell(2 * blockSides.back())).x));
        for (const PieceId id : state_.pieces.near(reach_)) {
            push(id);
        }
        return found;
    }

private:
    /// Whether the blast would break this block, but is too far from it to destroy it.
    [[nodiscard]] bool tears(const Block& block, const Vec3& centre, double amount, const DamageMap& damage) const {
        return distance(centre, blast_.at) > core_ * blast_.radius && field_.breaks(block, amount, damage);
    }

    bool damageStanding() {
        const std::vector<Block> blocks = state_.standing.blocksNear(reach_);
        const BlockGrid before = state_.standing;
        std::vector<Block> torn;
        bool found = false;
        for (const Block& block : blocks) {
            const double damage = field_.damageTo(block);
            found = found || damage > 0;
            if (tears(block, block.centre(), damage, *state_.damage)) {
                torn.push_back(block);
            } else if (damage > 0) {
                demolition_.damageStanding(block, damage, cause_);
            }
        }
        const CollapseId collapse = torn.empty() ? 0 : demolition_.collapseOf(torn[0]);
        const std::vector<std::vector<Block>> lumps = lumpsOf(torn, collapse, demolition_);
        PieceId id = state_.pieces.nextId();
        for (const std::vector<Block>& lump : lumps) {
            demolition_.tearOut(lump, cause_);
        }
        for (const Vec3& way : waysOut(lumps, blast_.at, before, state_.standing)) {
            ways_[id++] = way;
        }
        return found;
    }

    void tearPiece(PieceId id) {
        const Piece& piece = state_.pieces[id];
        std::vector<Block> torn;
        std::vector<Block> rest;
        const Pose grid = piece.gridPose();
        for (const Block& block : piece.shape->blocks) {
            const double amount = field_.damageTo(block, grid);
            (tears(block, grid.toWorld(block.centre()), amount, *piece.damage) ? torn : rest).push_back(block);
        }
        if (torn.empty() || piece.shape->blocks.size() <= 8 * (state_.collapses[piece.collapse].fewestBlocks() - 1)) {
            return;
        }
        std::vector<std::vector<Block>> parts = lumpsOf(torn, piece.collapse, demolition_);
        std::ranges::move(joinedGroups(rest), std::back_inserter(parts));
        if (parts.size() > 1) {
            demolition_.split(id, std::move(parts), cause_);
        }
    }

    bool damagePiece(PieceId id) {
        const Piece& piece = state_.pieces[id];
        const Pose grid = piece.gridPose();
        std::vector<double> damage;
        bool found = false;
        for (const Block& block : piece.shape->blocks) {
            const double amount = field_.damageTo(block, grid);
            found = found || amount > 0;
            damage.push_back(tears(block, grid.toWorld(block.centre()), amount, *piece.damage) ? 0 : amount);
        }
        if (found) {
            demolition_.damagePiece(id, damage, cause_);
        }
        return found;
    }

    void push(PieceId id) {
        const Piece piece = state_.pieces[id];
        const Pose grid = piece.gridPose();
        const Settings& settings = demolition_.settings();
        const auto way = ways_.find(id);
        Vec3 impulse(0);
        Vec3 moment(0);
        for (const Block& block : piece.shape->blocks) {
            const Vec3 centre = grid.toWorld(block.centre());
            const Vec3 outward = directionOr(centre - blast_.at, upward);
            const Vec3 push = (way != ways_.end() ? directionOr(way->second, outward) : outward) *
                              (settings.blastImpulse * field_.damageTo(block, grid) *
                               (settings.hasLoads ? 1 : block.kind.size() * block.kind.size()));
            impulse += push;
            // A lump that turned would wedge itself in its hole.
            moment += way != ways_.end() ? Vec3(0) : cross(centre - piece.pose.position, push);
        }
        const Vec3 velocity = impulse / piece.shape->mass;
        const Vec3 spin = piece.spinFrom(moment);
        if (const double fastest = length(velocity) + length(spin) * piece.shape->radius; fastest > 0) {
            const double share = std::min(1.0, settings.fastestBlastPush / fastest);
            demolition_.wakeHeap(id, cause_);
            demolition_.accelerate(id, velocity * share, spin * share);
        }
    }

    const BlastAction& blast_;
    const Cause& cause_;
    Demolition& demolition_;
    const SimulationState& state_;
    Box reach_;
    double core_;
    BlastField field_;
    std::map<PieceId, Vec3> ways_; ///< of the lumps that it tore out
};

} // namespace

bool applyBlast(const BlastAction& blast, const Cause& cause, Demolition& demolition, double leastCore) {
    return Blast(blast, cause, demolition, std::max(leastCore, demolition.settings().blastCore)).run();
}

void setOffCharges(Demolition& demolition) {
    const SimulationState& state = demolition.state();
    ThingStates& things = demolition.things();
    std::vector<std::tuple<BlastAction, Cause, double>> blasts;
    const Shared<std::map<std::uint32_t, Fuse>> burning = things.burning;
    for (const auto& [index, fuse] : *burning) {
        if (fuse.frame <= state.frame) {
            const Rig::Charge& charge = things.rig->charges[index];
            BlastAction blast = charge.blast;
            blast.at =
                clamp(things.anchors[charge.entity].poseAmong(state.pieces).position, worldBounds.min, worldBounds.max);
            things.burning.edit().erase(index);
            things.spent.edit().insert(charge.entity);
            blasts.emplace_back(
                blast,
                Cause{demolition.log(
                    {.type = EventType::Detonated, .at = blast.at, .cause = fuse.cause, .thing = charge.entity})},
                charge.isStuck ? gear::chargeCore : 0);
        }
    }
    for (const auto& [blast, cause, core] : blasts) {
        applyBlast(blast, cause, demolition, core);
    }
}

} // namespace corbel

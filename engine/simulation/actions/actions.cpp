#include "engine/simulation/actions/actions.h"

#include "engine/physics/constants.h"
#include "engine/physics/dynamics/overlaps.h"
#include "engine/simulation/actions/triggers.h"
#include "engine/simulation/charges/blast.h"
#include "engine/simulation/charges/fuses.h"
#include "engine/simulation/forcing/forcing_stage.h"
#include "engine/simulation/gear/game_bodies.h"
#include "engine/simulation/gear/gear_actions.h"

namespace corbel {
namespace {

/// Each call returns whether it found anything to act on.
class ActionRunner {
public:
    ActionRunner(Demolition& demolition, const Cause& cause)
        : demolition_(demolition), state_(demolition.state()), cause_(cause) {}

    bool operator()(const DetonateAction& action) const { return lightCharges(action.charge, cause_, demolition_); }

    bool operator()(const EnterAction& action) const {
        // This frame's triggers may have acted already, so these begin with the next.
        return fireTriggersOfZone(action.zone, state_.frame + 1, cause_, demolition_);
    }

    bool operator()(const GearAction& action) const { return useGear(action, cause_, demolition_); }

    bool operator()(const BodyAction& action) const { return useBody(action, cause_, demolition_); }

    bool operator()(const QuakeAction& quake) const { return startQuake(quake, cause_, demolition_); }

    bool operator()(const WindAction& wind) const {
        startWind(wind, cause_, demolition_);
        return true;
    }

    bool operator()(const BreakAction& action) const {
        if (!action.to) {
            return breakAt(action.at);
        }
        const Box box{min(action.at, *action.to), max(action.at, *action.to)};
        const auto isStandingIn = [&](const Block& block) { return box.contains(block.centre()); };
        std::vector<Block> broken;
        for (const Block& bundle : state_.standing.blocksNear(box)) {
            std::ranges::copy(demolition_.unbundle(bundle, isStandingIn), std::back_inserter(broken));
        }
        sortBlocks(broken);
        for (const Block& block : broken) {
            demolition_.breakStanding(block, cause_);
        }
        bool found = !broken.empty();
        for (const PieceId id : state_.pieces.near(box)) {
            const Pose grid = state_.pieces[id].gridPose();
            const auto isIn = [&](const Block& block) { return box.contains(grid.toWorld(block.centre())); };
            found = breakOffWhere(id, box, isIn) || found;
        }
        return found;
    }

    bool operator()(const BlockRun& run) const {
        std::vector<Block> fitting;
        run.forEach([&](const Block& block) {
            if (!state_.standing.firstInTheWayOf({block}) && !overlapsPiece(block, state_.pieces)) {
                fitting.push_back(block);
            }
        });
        if (!fitting.empty()) {
            demolition_.place(fitting, cause_);
        }
        return !fitting.empty();
    }

    bool operator()(const TerrainEdit& edit) const {
        const bool changes = state_.terrain.wouldChange(edit);
        if (changes) {
            demolition_.editTerrain(edit, cause_);
        }
        return changes;
    }

    bool operator()(const BlastAction& blast) const { return applyBlast(blast, cause_, demolition_); }

    bool operator()(const ChiselAction& action) const {
        const std::optional<Block> found = state_.standing.holding(action.at);
        if (!found || found->kind.shape == action.shape || found->kind.part.isBeam()) {
            return false;
        }
        const Block block = found->singleNear(action.at);
        Block chiselled = block;
        chiselled.kind.shape = action.shape;
        if (overlapsPiece(chiselled, state_.pieces)) {
            return false;
        }
        demolition_.unbundle(*found, [&](const Block& single) { return single == block; });
        demolition_.reshape(block, action.shape, cause_);
        return true;
    }

    bool operator()(const ThrowAction& action) const {
        Block thrown = Block::firstOf(action.kind);
        thrown.kind.building = noBuilding;
        const PieceId id = demolition_.launch({thrown}, {action.at - action.kind.size() / 2}, cause_);
        if (demolition_.isBuried(id)) {
            demolition_.noteBuriedThrow(action.at);
        }
        demolition_.accelerate(id, action.velocity, Vec3(0));
        return true;
    }

private:
    [[nodiscard]] bool breakOffWhere(PieceId id, const Box& near, const BlockTest& test) const {
        const std::vector<Block> broken = demolition_.unbundle(id, near, test);
        if (!broken.empty()) {
            demolition_.breakOff(id, broken, cause_);
        }
        return !broken.empty();
    }

    /// A chiselled block's cube may hold part of a piece as well. Then the block whose centre is nearer breaks.
    [[nodiscard]] bool breakAt(const Vec3& point) const {
        std::optional<Block> target = state_.standing.holding(point);
        std::optional<PieceId> holder;
        double nearest = target ? distance(target->centre(), point) : std::numeric_limits<double>::max();
        for (const PieceId id : state_.pieces.near({point, point})) {
            const Vec3 local = state_.pieces[id].gridPose().toLocal(point);
            for (const Block& block : state_.pieces[id].shape->blocks) {
                if (block.holds(local) && distance(block.centre(), local) < nearest) {
                    nearest = distance(block.centre(), local);
                    target = block;
                    holder = id;
                }
            }
        }
        if (!target) {
            return false;
        }
        const Block single = target->singleNear(holder ? state_.pieces[*holder].gridPose().toLocal(point) : point);
        const auto isIt = [&](const Block& block) { return block == single; };
        if (holder) {
            return breakOffWhere(*holder, {point, point}, isIt);
        }
        demolition_.unbundle(*target, isIt);
        demolition_.breakStanding(single, cause_);
        return true;
    }

    Demolition& demolition_;
    const SimulationState& state_;
    Cause cause_;
};

} // namespace

void applyAction(const Action& action, const Cause& cause, Demolition& demolition) {
    if (!std::visit(ActionRunner(demolition, cause), action.operation)) {
        const std::uint32_t placeless = isForcing(action.operation) ? Event::oneQuakeTooMany : Event::byName;
        demolition.log({.type = EventType::Missed,
                        .at = placeOf(action),
                        .cause = cause,
                        .thing = hasPlace(action) ? 0 : placeless});
    }
}

bool wouldAct(const Action::Operation& operation, const Level& level, SimulationState state) {
    StepContext context(level);
    Demolition demolition(state, context);
    return std::visit(ActionRunner(demolition, {}), operation);
}

Vec3 placeOf(const Action& action, const EntityList& entities) {
    const auto placeOfNamed = [&](EntityKind kind, const std::string& name) {
        const Entity* entity = entities.findNamed(kind, name);
        return entity != nullptr ? entity->at : Vec3(0);
    };
    return std::visit(
        [&]<class Operation>(const Operation& operation) {
            if constexpr (std::is_same_v<Operation, BlockRun>) {
                return operation.bounds().centre();
            } else if constexpr (std::is_same_v<Operation, DetonateAction>) {
                return placeOfNamed(EntityKind::Charge, operation.charge);
            } else if constexpr (std::is_same_v<Operation, EnterAction>) {
                return placeOfNamed(EntityKind::Zone, operation.zone);
            } else if constexpr (requires { operation.at; }) {
                return operation.at;
            } else {
                return Vec3(0);
            }
        },
        action.operation);
}

Action movedBy(Action action, const Vec3& offset) {
    const auto move = [&](Vec3& point) { point = clamp(point + offset, worldBounds.min, worldBounds.max); };
    std::visit(
        [&]<class Operation>(Operation& operation) {
            if constexpr (std::is_same_v<Operation, BlockRun>) {
                const IntBox cells = cellsCovering(operation.bounds());
                operation = GridMove{clamp(Int3(round(offset / cellSize)), cellAt(worldBounds.min) - cells.min,
                                           cellAt(worldBounds.max) - cells.max)}(operation);
            } else if constexpr (requires { operation.at; }) {
                move(operation.at);
            }
        },
        action.operation);
    if (auto* breaking = std::get_if<BreakAction>(&action.operation); breaking != nullptr && breaking->to) {
        move(*breaking->to);
    }
    return action;
}

} // namespace corbel

#include "engine/runtime/effect_events.h"

#include "engine/physics/constants.h"
#include "engine/simulation/gear/grip.h"

namespace corbel {
namespace {

using EffectKind = EffectEvent::Kind;

/// The energy of the change in motion that gravity does not explain, shared among the points that pushed.
void addImpact(const Piece& before, const Piece& after, std::vector<EffectEvent>& found) {
    constexpr double faintestJolt = 0.5; // m/s
    constexpr std::size_t maxPlaces = 6;
    const Vec3 jolt = after.velocity - before.velocity - after.freeGain();
    const Vec3 twist = conjugate(after.pose.rotation) * (after.spin - before.spin);
    const double energy = (after.shape->mass * lengthSquared(jolt) + dot(twist, after.shape->inertia * twist)) / 2;
    if (energy < after.shape->mass * faintestJolt * faintestJolt / 2) {
        return;
    }
    std::vector<std::pair<Vec3, bool>> places;
    for (const Contact& contact : *after.contacts) {
        for (const ContactPoint& point : contact.points) {
            if (point.pushed()) {
                places.emplace_back(after.pose.position + Vec3(point.armA), contact.other == groundId);
            }
        }
    }
    const std::size_t count = std::min(places.size(), maxPlaces);
    const std::vector<Block>& blocks = after.shape->blocks;
    for (std::size_t index = 0; index < count; ++index) {
        const auto& [at, isOnTerrain] = places[index * places.size() / count];
        const Vec3 local = after.gridPose().toLocal(at);
        const Block& nearest = *std::ranges::min_element(
            blocks, {}, [&](const Block& block) { return lengthSquared(block.centre() - local); });
        found.push_back({EffectKind::Impact, at, nearest.kind.material, after.shape->radius,
                         energy / static_cast<double>(count), isOnTerrain});
    }
}

void addOperation(const Action::Operation& operation, std::vector<EffectEvent>& found) {
    if (const auto* run = std::get_if<BlockRun>(&operation)) {
        found.push_back({EffectKind::Placed, run->first.centre(), run->first.kind.material, run->first.kind.size()});
    } else if (const auto* blast = std::get_if<BlastAction>(&operation)) {
        found.push_back({EffectKind::Blast, blast->at, std::nullopt, blast->radius,
                         1000 * blast->strength * blast->radius * blast->radius});
    } else if (const auto* edit = std::get_if<TerrainEdit>(&operation)) {
        found.push_back({EffectKind::Dug, edit->at, std::nullopt, edit->box ? edit->box->x / 2 : edit->radius});
    }
}

void addGearUse(const GearAction& action, const SimulationState& before, std::vector<EffectEvent>& found) {
    constexpr double blowEnergy = 9000;
    constexpr double shotEnergy = 12'000;
    using enum GearAction::Use;
    switch (action.use) {
    case Hammer:
        if (const std::optional<Grip> grip = gripAt(action.at, before.standing, before.pieces)) {
            found.push_back({EffectKind::Impact, action.at, grip->block.kind.material, cellSize, blowEnergy});
        }
        break;
    case Launch:
        found.push_back({EffectKind::Shot, action.at, std::nullopt, 1, shotEnergy});
        break;
    case Prop:
    case Plank:
        found.push_back({EffectKind::Placed, action.at, action.use == Prop ? Logs : Planks});
        break;
    case Swing:
    case Release:
    case Cut:
        found.push_back({EffectKind::Whoosh, action.at, std::nullopt, action.use == Swing ? 6.0 : cellSize});
        break;
    case Stick:
    case Winch:
    case Grab:
        found.push_back({EffectKind::Click, action.at});
        break;
    default:
        break;
    }
}

void addEvent(const Event& event, const SimulationState& after, std::vector<EffectEvent>& found) {
    constexpr double crackEnergy = 4000;
    constexpr std::size_t mostCreaks = 6;
    if (event.type == EventType::Broken) {
        found.push_back({EffectKind::Broken, event.at, event.block.material, event.block.size()});
    } else if (event.type == EventType::Detonated) {
        BlastAction blast = std::ranges::find(after.things.rig->charges, event.thing, &Rig::Charge::entity)->blast;
        blast.at = event.at;
        addOperation(blast, found);
    } else if (event.type == EventType::Snapped || event.type == EventType::Torn) {
        found.push_back({EffectKind::Impact, event.at, Steel, cellSize / 4, crackEnergy});
    } else if (event.type == EventType::Cracked || event.type == EventType::Slipped ||
               event.type == EventType::Yielded) {
        found.push_back({EffectKind::Impact, event.at, event.block.material, cellSize, crackEnergy});
        // It warns of a collapse, and would be lost in one.
        if (after.pieces.falling().empty() && found.size() < mostCreaks) {
            found.push_back({EffectKind::Creak, event.at, event.block.material});
        }
    } else if (event.type == EventType::Split && event.cause.event && after.pieces[*event.piece].shape) {
        // A shattered piece no longer has contacts to find the impact from, so each fragment reports its share of it.
        const PieceShape& shape = *after.pieces[*event.piece].shape;
        if (const Event& hit = after.events[*event.cause.event]; hit.type == EventType::Hit) {
            const Vec3 at = hit.at + directionOr(event.at - hit.at, upward) *
                                         std::max(0.0, distance(event.at, hit.at) - shape.radius);
            found.push_back({EffectKind::Impact, at, shape.blocks[0].kind.material, shape.radius,
                             shape.mass * hit.speed * hit.speed / 2});
        }
    }
}

} // namespace

void addEffects(const SimulationState& before, const SimulationState& after, const std::vector<Action>& actions,
                std::vector<EffectEvent>& found, std::uint32_t earlierActions) {
    std::size_t blamed = found.size();
    const auto attribution = [&](const Cause& cause, std::optional<PieceId> piece = std::nullopt) {
        for (; blamed < found.size(); ++blamed) {
            found[blamed].cause = cause;
            found[blamed].piece = piece;
        }
    };
    for (const Action& action : std::ranges::equal_range(actions, before.frame, {}, &Action::frame)) {
        addOperation(action.operation, found);
        if (const auto* gear = std::get_if<GearAction>(&action.operation)) {
            addGearUse(*gear, before, found);
        }
        const auto* chisel = std::get_if<ChiselAction>(&action.operation);
        if (const std::optional<Block> block = chisel != nullptr ? after.standing.holding(chisel->at) : std::nullopt) {
            found.push_back({EffectKind::Placed, chisel->at, block->kind.material, cellSize});
        }
        attribution({.action = earlierActions + (&action - actions.data())});
    }
    for (const auto& [trigger, fuse] : *before.things.running) {
        for (const Action& action : before.things.rig->triggers[trigger].actions) {
            if (fuse.frame + action.frame == before.frame) {
                addOperation(action.operation, found);
            }
        }
        attribution(fuse.cause);
    }
    for (const Cable& cable : after.things.gear.cables) {
        if (cable.gear == Gear::Winch && cable.age % (framesPerSecond / 2) == 1) {
            found.push_back({EffectKind::Ratchet, cable.to});
            attribution(cable.cause);
        }
    }
    for (std::size_t index = before.events.size(); index < after.events.size(); ++index) {
        addEvent(after.events[index], after, found);
        attribution({index}, after.events[index].piece);
    }
    for (const PieceId id : before.pieces.falling()) {
        if (after.pieces[id].shape) {
            addImpact(before.pieces[id], after.pieces[id], found);
            attribution({after.pieces[id].cause}, id);
        }
    }
}

} // namespace corbel

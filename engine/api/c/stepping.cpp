#include "engine/api/c/boundary.h"

namespace corbel {
namespace {

std::int64_t numberOrNone(const std::optional<std::uint32_t>& number) {
    return number ? std::int64_t{*number} : -1;
}

corbel_event eventAt(const Vec3& at, const Cause& cause, std::optional<PieceId> piece, const EmbeddedRun& run) {
    return {.at = toC(at),
            .piece = piece ? run.names().nameOf(*piece) : 0,
            .number = -1,
            .cause_event = numberOrNone(cause.event),
            .cause_action = numberOrNone(cause.action),
            .material = CORBEL_GROUND,
            .entity = -1};
}

corbel_event loggedEvent(EventIndex index, const EmbeddedRun& run) {
    const Event& event = run.state().events[index];
    corbel_event told = eventAt(event.at, event.cause, event.piece, run);
    told.number = index;
    told.type = static_cast<std::int32_t>(event.type);
    if (event.type == EventType::Detonated || event.type == EventType::Triggered) {
        told.entity = run.level().entities.contains(event.thing) ? static_cast<std::int32_t>(event.thing) : -1;
    } else if (event.type != EventType::Missed && event.type != EventType::Snapped) {
        told.material = event.block.material;
        told.size = event.block.size();
    }
    if (event.type == EventType::Hit && event.piece) {
        told.energy = run.lastMassOf(*event.piece) * event.speed * event.speed / 2;
    }
    return told;
}

/// None for one that is a logged event too, or that is the walker's.
std::optional<corbel_event_type> effectTypeOf(EffectEvent::Kind kind) {
    constexpr std::array<std::optional<corbel_event_type>, 11> types{
        CORBEL_EFFECT_IMPACT, std::nullopt,          CORBEL_EFFECT_PLACED, std::nullopt,
        CORBEL_EFFECT_BLAST,  CORBEL_EFFECT_DUG,     CORBEL_EFFECT_CREAK,  CORBEL_EFFECT_CLICK,
        CORBEL_EFFECT_SHOT,   CORBEL_EFFECT_RATCHET, CORBEL_EFFECT_WHOOSH};
    return types[static_cast<std::size_t>(kind)];
}

static_assert(CORBEL_EVENT_BUCKLED + 1 == eventTypeNames.size());

} // namespace
} // namespace corbel

int corbel_world_step(corbel_world* world) {
    using namespace corbel;
    return guarded(__func__, world, [](corbel_world& own) {
        if (std::exchange(own.isSpent, true)) {
            refuseCall(CORBEL_FAILED, "", Text::tr("an earlier step failed; restore a snapshot"));
        }
        own.run.step();
        own.isSpent = false;
    });
}

uint64_t corbel_world_hash(const corbel_world* world) {
    std::uint64_t hash = 0;
    corbel::guarded(__func__, world, [&](const corbel_world& own) { hash = own.run.state().digest(); });
    return hash;
}

int corbel_world_info(const corbel_world* world, corbel_info* info) {
    using namespace corbel;
    return guarded(__func__, world, [&](const corbel_world& own) {
        const SimulationState& state = own.run.state();
        required(info, "info") = {state.frame,
                                  own.scenario.frames,
                                  own.run.firstFrame(),
                                  own.run.lastFrame(),
                                  state.isAtRest() ? 1 : 0,
                                  state.things.gear.hold ? 1 : 0,
                                  state.standing.size(),
                                  state.pieces.fallingBlocks(),
                                  state.pieces.rubbleBlocks(),
                                  state.broken,
                                  state.lost};
    });
}

int corbel_world_events(corbel_world* world, const corbel_event** events, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.events.clear();
        for (auto [index, end] = own.run.lastEvents(); index < end; ++index) {
            own.out.events.push_back(loggedEvent(index, own.run));
        }
        for (const EffectEvent& effect : own.run.lastEffects()) {
            if (const std::optional<corbel_event_type> type = effectTypeOf(effect.kind)) {
                corbel_event& told =
                    own.out.events.emplace_back(eventAt(effect.at, effect.cause, effect.piece, own.run));
                told.type = *type;
                told.size = effect.size;
                told.energy = effect.energy;
                told.material = effect.material ? std::int32_t{*effect.material} : told.material;
            }
        }
        handOut(own.out.events, events, count);
    });
}

int corbel_world_snapshot(corbel_world* world, corbel_bytes* bytes) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.snapshot = own.run.snapshot();
        required(bytes, "bytes") = {own.out.snapshot.data(), own.out.snapshot.size()};
    });
}

int corbel_world_restore(corbel_world* world, const void* data, size_t size) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        valueOr(CORBEL_BAD_DATA, own.run.restore(bytesFrom(data, size)));
        own.isSpent = false;
        own.game.rejoin(own.run.state());
    });
}

int corbel_world_seek(corbel_world* world, int32_t frame) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        numberIn(frame, "frame", own.run.firstFrame(), own.run.lastFrame());
        own.run.seek(frame);
        own.game.rejoin(own.run.state());
    });
}

int corbel_world_drop_future(corbel_world* world) {
    return corbel::guarded(__func__, world, [](corbel_world& own) { own.run.dropFuture(); });
}

int corbel_world_drop_scenario(corbel_world* world) {
    return corbel::guarded(__func__, world, [](corbel_world& own) { own.run.dropScript(); });
}

#include "editor/document/modes/run_modes.h"

#include "editor/document/session.h"

namespace corbel {
namespace {

std::map<std::string, Box> zonesWatchedIn(const Level& level) {
    std::map<std::string, Box> zones;
    level.entities.forEach([&](EntityId, const Entity& entity) {
        if (entity.kind() != EntityKind::Trigger || trimmed(entity.text("zone")).empty()) {
            return;
        }
        if (const Entity* zone = level.entities.findNamed(EntityKind::Zone, entity.text("zone"))) {
            zones[zone->name] = zone->zoneBox();
        }
    });
    return zones;
}

std::unique_ptr<Playback> startPlaying(const Level& level) {
    constexpr std::size_t historyBytes = 4 << 20;
    auto playback = std::make_unique<Playback>(level, Scenario(), historyBytes);
    playback->setPlaying(true);
    return playback;
}

} // namespace

WorldView RunMode::world() {
    WorldView world = WorldView::of(playback_->state(), session_.document().level().materials);
    world.level = &session_.document().level();
    return world;
}

Level RunMode::levelNow() {
    Level level = session_.document().level();
    level.blocks = playback_->state().standing;
    for (std::uint32_t placed = 0; placed < playback_->state().placedBuildings; ++placed) {
        level.buildings.add({});
    }
    return level;
}

void RunMode::place(const BlockRun& run) {
    if (const Result<BlockEdit> edit = placeBlocks(levelNow(), std::array{run}, world().pieces)) {
        playback_->act(run);
    } else {
        session_.notify(edit.error().cause);
    }
}

void RunMode::erase(const BlockRun& run) {
    const Box box = toMetres(run.cells());
    const Vec3 low = clamp(box.min, worldBounds.min, worldBounds.max);
    const Vec3 high = clamp(box.max, worldBounds.min, worldBounds.max);
    playback_->act(run.size() == 1 ? BreakAction{(low + high) / 2.0} : BreakAction{low, high});
}

void RunMode::eraseLoose(const RayHit& aim) {
    playback_->act(BreakAction{aim.grid.toWorld(aim.block->centre())});
}

void SimulateMode::restart() {
    replacePlayback(std::make_unique<Playback>(session().document().level(), session().chosenScenario()));
}

double SimulateMode::advance(double seconds, const PlaybackChoices& choices, std::vector<EffectEvent>& /*heard*/) {
    const bool wasPlaying = playback()->isPlaying();
    playback()->pauseOn(choices.pauseOn);
    playback()->advance(seconds * choices.speed);
    if (const std::optional<EventIndex> event = playback()->pausedBy(); event && wasPlaying) {
        session().inspection().set({.piece = playback()->record().events[*event].piece, .event = event});
    }
    return seconds * choices.speed;
}

PlayMode::PlayMode(Session& session, const Spawn& spawn)
    : RunMode(session, startPlaying(session.document().level())),
      watchedZones_(zonesWatchedIn(session.document().level())), player_(spawn, world(), ground()) {}

void PlayMode::enterZones() {
    const auto entered = std::ranges::find_if(
        watchedZones_, [&](const auto& zone) { return zone.second.overlaps(player_.character().bounds()); });
    if (entered != watchedZones_.end() && !playback()->isWaiting()) {
        playback()->act(EnterAction{entered->first});
        watchedZones_.erase(entered);
    }
}

GroundField& PlayMode::ground() {
    ground_.setTerrain(world().terrain);
    return ground_;
}

void PlayMode::restart() {
    replacePlayback(startPlaying(session().document().level()));
    watchedZones_ = zonesWatchedIn(session().document().level());
}

double PlayMode::advance(double seconds, const PlaybackChoices& /*choices*/, std::vector<EffectEvent>& heard) {
    playback()->advance(seconds);
    player_.advance(seconds, world(), ground(), heard);
    enterZones();
    return seconds;
}

} // namespace corbel

#include "editor/document/modes/run_modes.h"

#include "editor/document/session.h"
#include "engine/core/text.h"
#include "engine/simulation/actions/actions.h"

namespace corbel {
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

void RunMode::act(Action::Operation operation) {
    if (playback_->hasLaterActions() && !wouldAct(operation, session_.document().level(), playback_->state())) {
        session_.notify(Text::tr("There is nothing here to act on, so the later actions are kept"));
    } else {
        playback_->act(std::move(operation));
    }
}

void RunMode::place(const BlockRun& run) {
    if (const Result<BlockEdit> edit = placeBlocks(levelNow(), std::array{run}, world().pieces)) {
        act(run);
    } else {
        session_.notify(edit.error().cause);
    }
}

void RunMode::erase(const BlockRun& run) {
    // A break takes a box along the world's axes, so a turned run goes a block at a time.
    constexpr std::int64_t mostSingly = 1000;
    if (run.first.kind.part.isTurned() && run.size() <= mostSingly) {
        run.forEach([&](const Block& block) {
            if (world().standing.at(block.cell)) {
                act(BreakAction{block.centre()});
            }
        });
        return;
    }
    const Box box = run.bounds();
    const Vec3 low = clamp(box.min, worldBounds.min, worldBounds.max);
    const Vec3 high = clamp(box.max, worldBounds.min, worldBounds.max);
    act(run.size() == 1 ? BreakAction{(low + high) / 2.0} : BreakAction{low, high});
}

void RunMode::eraseLoose(const RayHit& aim) {
    act(BreakAction{aim.grid.toWorld(aim.block->centre())});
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

} // namespace corbel

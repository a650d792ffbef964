#include "editor/document/modes/play_mode.h"

#include "editor/document/session.h"
#include "engine/structure/support_search.h"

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

PlayMode::PlayMode(Session& session, const Spawn& spawn)
    : RunMode(session, startPlaying(session.document().level())), spawn_(spawn),
      challenge_(session.document().level().challenge), watchedZones_(zonesWatchedIn(session.document().level())),
      player_(spawn, world(), ground()) {}

GroundField& PlayMode::ground() {
    ground_.setTerrain(world().terrain);
    return ground_;
}

void PlayMode::enterZones() {
    const auto entered = std::ranges::find_if(
        watchedZones_, [&](const auto& zone) { return zone.second.overlaps(player_.character().bounds()); });
    if (entered != watchedZones_.end() && !playback()->isWaiting()) {
        playback()->act(EnterAction{entered->first});
        watchedZones_.erase(entered);
    }
}

std::optional<Vec3> PlayMode::foothold() {
    constexpr double unmovedMass = 5000; // kg
    const CharacterController& character = player_.character();
    if (character.isFlying() || character.isSwimming()) {
        return std::nullopt;
    }
    const std::optional<RayHit> floor = castRay(world(), ground(), {character.feet() + upward * 0.3, -upward}, 0.5);
    // A jump, or a toe on an edge, changes nothing yet.
    if (!character.isOnFloor() || !floor) {
        return recordedFoothold_;
    }
    const bool matters = floor->piece ? world().pieces[*floor->piece].shape->mass < unmovedMass
                                      : floor->block && !isGrounded(*floor->block, ground());
    return matters ? std::optional(round((floor->point - upward * 0.02) * 100.0) / 100.0) : std::nullopt;
}

void PlayMode::weigh() {
    constexpr double stride = 0.75;
    if (session().document().level().rules != Rules::Physical || playback()->isWaiting()) {
        return;
    }
    const std::optional<Vec3> now = foothold();
    if (now && (!recordedFoothold_ || distance(*now, *recordedFoothold_) > stride)) {
        playback()->act(GearAction{GearAction::Use::Stand, *now});
        recordedFoothold_ = now;
    } else if (!now && recordedFoothold_) {
        playback()->act(GearAction{GearAction::Use::Leave, *recordedFoothold_});
        recordedFoothold_.reset();
    }
}

void PlayMode::endIfDecided(double seconds) {
    constexpr double timeToSee = 3; // what was not spared
    const Score& score = playback()->state().score;
    const bool isOpen = score.outcome == Score::Outcome::Open || playback()->isWaiting();
    sinceDecided_ = isOpen ? 0 : sinceDecided_ + seconds;
    if (!isOpen && (score.outcome != Score::Outcome::Spoilt || sinceDecided_ > timeToSee)) {
        ending_ = {score};
    }
    // Looking around is free. The clock starts with the first tool.
    playback()->setClockRunning(score.outcome == Score::Outcome::Open && score.used.total() > 0);
}

void PlayMode::restart() {
    replacePlayback(startPlaying(session().document().level()));
    watchedZones_ = zonesWatchedIn(session().document().level());
    recordedFoothold_.reset();
    sinceDecided_ = 0;
    if (std::exchange(ending_, std::nullopt)) {
        player_ = Player(spawn_, world(), ground());
    }
}

void PlayMode::step(double seconds, bool harms, std::vector<EffectEvent>& heard) {
    playback()->advance(seconds);
    if (ending_) {
        return;
    }
    player_.advance(seconds, world(), ground(), heard);
    std::optional<Harm> harm = player_.takeHarm();
    if (const std::optional<Box> body = player_.body(); body && !harm) {
        harm = harmFrom(playback()->effects(), *body);
    }
    if (harm && harms) {
        ending_ = {playback()->state().score, harm};
        playback()->setClockRunning(false);
    }
}

double PlayMode::advance(double seconds, const PlaybackChoices& choices, std::vector<EffectEvent>& heard) {
    // However slowly pictures come, nothing may fall past the player unseen.
    const int steps = std::max(1, static_cast<int>(std::ceil(seconds * framesPerSecond - 1e-6)));
    for (int done = 0; done < steps; ++done) {
        step(seconds / steps, choices.harms, heard);
    }
    if (ending_) {
        return seconds;
    }
    if (challenge_) {
        endIfDecided(seconds);
    }
    enterZones();
    weigh();
    return seconds;
}

} // namespace corbel

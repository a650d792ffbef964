#include "editor/document/modes/play_mode.h"

#include "editor/document/session.h"
#include "engine/structure/support_search.h"

namespace corbel {
namespace {

std::unique_ptr<Playback> startPlaying(const Level& level, const std::vector<Action>& plan = {}) {
    constexpr std::size_t historyBytes = 4 << 20;
    auto playback = std::make_unique<Playback>(level, Scenario{.actions = plan}, historyBytes);
    playback->setPlaying(true);
    return playback;
}

} // namespace

PlayMode::PlayMode(Session& session, const Spawn& spawn)
    : RunMode(session, startPlaying(session.document().level())), spawn_(spawn),
      challenge_(session.document().level().challenge), game_(session.document().level()) {
    game_.placePlayer(spawn, playback()->state());
}

void PlayMode::endIfDecided(double seconds) {
    constexpr double timeToSee = 3; // what was not spared
    const Score& score = playback()->state().score;
    const std::vector<Action>& actions = playback()->actions();
    const bool hasStepsLeft = !actions.empty() && actions.back().frame >= playback()->state().frame;
    const bool isOpen = score.outcome == Score::Outcome::Open || playback()->isWaiting() || hasStepsLeft;
    sinceDecided_ = isOpen ? 0 : sinceDecided_ + seconds;
    if (!isOpen && (score.outcome != Score::Outcome::Spoilt || sinceDecided_ > timeToSee)) {
        ending_ = {score};
    }
    playback()->setClockRunning(game_.isClockRunning(playback()->state()));
}

void PlayMode::rejoin() {
    const Player& player = *game_.player();
    const double pitch = player.pitch();
    sinceDecided_ = 0;
    if (std::exchange(ending_, std::nullopt)) {
        game_.placePlayer(spawn_, playback()->state());
    } else if (const std::optional<Box> body = player.body();
               body && !playback()->state().standing.blocksNear(body->grown(-0.2)).empty()) {
        // A wall may be back where the player stands.
        game_.placePlayer({player.character().feet(), glm::degrees(player.yaw())}, playback()->state());
        game_.player()->turn(0, pitch);
    }
    game_.rejoin(playback()->state());
}

void PlayMode::restart() {
    replacePlayback(startPlaying(session().document().level()));
    watched_.reset();
    rejoin();
}

void PlayMode::resume(const Replan& replan) {
    replacePlayback(startPlaying(session().document().level(), replan.actions));
    playback()->seek(replan.frame);
    playback()->wait();
    playback()->takeEffects();
    playback()->takeWarnings();
    playback()->setPlaying(true);
    const bool hasLaterSteps = !replan.actions.empty() && replan.actions.back().frame >= replan.frame;
    watched_ = hasLaterSteps ? std::optional(replan.actions) : std::nullopt;
    rejoin();
}

Planning PlayMode::planning() {
    return {game_.level(), playback()->actions(), playback()->state()};
}

bool PlayMode::isWatched() {
    return watched_ == playback()->actions();
}

bool PlayMode::showHint() {
    const bool hasMore = challenge_ && hintsShown_ < challenge_->hints.size();
    hintsShown_ += hasMore ? 1 : 0;
    return hasMore;
}

void PlayMode::step(double seconds, bool harms, std::vector<EffectEvent>& heard) {
    playback()->advance(seconds);
    if (ending_) {
        return;
    }
    const std::optional<Harm> harm = game_.walk(seconds, playback()->state(), playback()->effects(), heard);
    if (harm && harms && !isWatched()) {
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
    // The weight of someone who watches would change the result.
    if (const auto due =
            playback()->isWaiting() || isWatched() ? std::nullopt : game_.nextWalkerAction(playback()->state())) {
        playback()->act(*due);
    }
    return seconds;
}

} // namespace corbel

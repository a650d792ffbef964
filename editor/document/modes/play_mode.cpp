#include "editor/document/modes/play_mode.h"

#include "editor/document/session.h"
#include "engine/structure/support_search.h"

namespace corbel {
namespace {

std::unique_ptr<Playback> startPlaying(const Level& level) {
    constexpr std::size_t historyBytes = 4 << 20;
    auto playback = std::make_unique<Playback>(level, Scenario(), historyBytes);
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
    game_.rejoin(playback()->state());
    sinceDecided_ = 0;
    if (std::exchange(ending_, std::nullopt)) {
        game_.placePlayer(spawn_, playback()->state());
    }
}

void PlayMode::step(double seconds, bool harms, std::vector<EffectEvent>& heard) {
    playback()->advance(seconds);
    if (ending_) {
        return;
    }
    const std::optional<Harm> harm = game_.walk(seconds, playback()->state(), playback()->effects(), heard);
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
    if (const auto due = playback()->isWaiting() ? std::nullopt : game_.nextWalkerAction(playback()->state())) {
        playback()->act(*due);
    }
    return seconds;
}

} // namespace corbel

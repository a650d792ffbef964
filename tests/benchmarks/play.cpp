#include "editor/audio/mixer.h"
#include "editor/scene/scene.h"
#include "editor/tools/play/first_person_tools.h"
#include "engine/io/native/level_reader.h"
#include "engine/physics/constants.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

namespace corbel::bench {
namespace {

/// The mean step of a run down a street, scraping along the houses' walls.
double walkerStepOn(const Level& level) {
    constexpr int steps = 3000;
    GroundField ground(level.terrain);
    const PieceSet none;
    const SolidWorld world{ground, level.blocks, none};
    CharacterController character({16, 0, 1}, world);
    return millisecondsOf([&] {
               for (int step = 0; step < steps; ++step) {
                   character.step(
                       {normalize(Vec3(character.feet().x > 15.2 ? -0.2 : 0.2, 0, 1)), true, step % 200 == 0}, world);
               }
           }) /
           steps;
}

void measureSound() {
    test::Dice dice(1);
    Mixer mixer;
    std::vector<float> stereo(2 * sampleRate / framesPerSecond);
    std::vector<double> times;
    while (times.size() < 600) {
        times.push_back(millisecondsOf([&] {
            while (mixer.voices() < Mixer::maxVoices) {
                const EffectEvent hit{EffectEvent::Kind::Impact, dice.point({Vec3(-9, 0, -9), Vec3(9)}),
                                      dice.whole(0, 5), 1, 1e5};
                mixer.hear({&hit, 1}, {}, {});
            }
            mixer.mix(stereo);
        }));
    }
    atMost("32 voices, a frame", median(times), 100.0 / framesPerSecond, "ms");
}

/// Ten minutes of play, as fast as they can be run: the player circles the castle, builds, breaks and throws.
void measureSession() {
    constexpr int framesAMinute = 60 * framesPerSecond;
    Session session;
    session.open(Document(loadLevel(test::sourcePath("resources/examples/castle.corbel.json")).value().level));
    Brush brush;
    Player& player = session.startPlaying();
    Playback& playback = *session.playback();
    FirstPersonTools tools(session, brush);
    Mixer mixer;
    Scene scene;
    std::vector<float> stereo(2 * sampleRate / framesPerSecond);
    std::array<double, 5> peaks{};
    player.turn(0, -0.15);
    for (int frame = 0; frame < 10 * framesAMinute; ++frame) {
        const Vec3 toCastle = Vec3(0, 0, -7) - player.character().feet();
        player.turn(Camera::looking(Vec3(0), toCastle).yaw - Camera::of(player).yaw, 0);
        player.steer({1, 0, (length(toCastle) - 30) / 4}, false);
        player.setJumping(frame % 90 == 0);
        if (frame % 60 == 0) {
            brush.tool = frame % 600 == 0 ? ToolKind::Blast : ToolKind::Blocks;
            tools.press(frame % 120 == 0 ? FirstPersonTools::Button::Left : FirstPersonTools::Button::Right);
            tools.release();
        }
        if (!(playback.isOver() || playback.isWaiting())) {
            playback.seek(playback.frame() + 1);
        }
        playback.wait();
        std::vector<EffectEvent> effects = playback.takeEffects();
        player.advance(frameTime, session.world(), session.ground(), effects);
        tools.use(frameTime);
        const WorldView world = session.world();
        mixer.hear(effects, world.materials, {Camera::of(player).eye});
        mixer.mix(stereo);
        if (frame % 30 == 0) {
            scene.picture(session, Camera::of(player), {}, tools.preview());
            double& peak = peaks[frame / (2 * framesAMinute)];
            peak = std::max(peak, heapMebibytes());
        }
    }
    figure("a session: actions", static_cast<double>(playback.record().actions->size()), "");
    figure("a session: blocks broken", static_cast<double>(playback.state().broken), "");
    for (std::size_t part = 0; part < peaks.size(); ++part) {
        figure("a session: heap up to minute " + std::to_string(2 * part + 2), peaks[part], "MiB");
    }
    atMost("a session: the last 2 minutes against the first 4", peaks[4] / std::max(peaks[0], peaks[1]), 1.1, "times");
}

} // namespace

void benchmarkPlay() {
    const Level town = test::townScene();
    const auto [empty, full] = mediansOf(9, [] { return walkerStepOn({}); }, [&] { return walkerStepOn(town); });
    figure("the walker's step, an empty level", empty * 1000, "us");
    figure("the walker's step, town", full * 1000, "us");
    atMost("the walker's step in town costs", full / empty, 2, "times");
    measureSound();
    measureSession();
}

} // namespace corbel::bench

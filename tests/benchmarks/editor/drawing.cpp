#include "editor/render/gl.h"
#include "editor/render/offscreen.h"
#include "editor/scene/scene.h"
#include "editor/tools/toolbox.h"
#include "engine/io/native/level_reader.h"
#include "engine/looks/patterns.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/levels.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

#include "engine/io/native/level_writer.h"
#include "tests/benchmarks/editor/workplace.h"
#include <thread>

namespace corbel::bench {
namespace {

/// Without water, paint and plants.
Terrain bareOf(const Terrain& terrain) {
    Terrain bare(terrain.settings());
    for (const TerrainEdit& edit : terrain.edits()) {
        if (!edit.paints()) {
            bare.add(edit);
        }
    }
    return bare;
}

/// An example in a view without a window. By default it is the first-start level on bare ground.
struct FirstStart {
    FirstStart(Quality quality, const QSize& pixels, const std::string& example = "")
        : FirstStart(quality, pixels, levelOf(example)) {}

    static Level levelOf(const std::string& example) {
        const std::string name = example.empty() ? "bell-tower" : example;
        Level level = loadLevel(test::sourcePath("resources/examples/" + name + ".corbel.json")).value().level;
        level.terrain = example.empty() ? bareOf(level.terrain) : level.terrain;
        return level;
    }

    FirstStart(Quality quality, const QSize& pixels, const Level& level)
        : options{.quality = quality}, size(pixels), renderer(Renderer::create(quality).value()),
          framebuffer(size, QOpenGLFramebufferObject::CombinedDepthStencil) {
        session.open(Document(level));
        camera = overview(subjectOf(level, level.blocks, {}), level.terrain, 16.0 / 9);
        while (scene.refresh(session.world(), camera, options)) {
            scene.wait();
        }
        draw(scene.picture(session, camera, options));
    }

    void draw(const Picture& picture) const {
        renderer->draw(picture, {framebuffer.handle(), size});
        QOpenGLContext::currentContext()->functions()->glFinish();
    }

    double timeFrame() {
        context.makeCurrent();
        camera.turn(1e-3, 0);
        return millisecondsOf([&] {
            scene.refresh(session.world(), camera, options);
            draw(scene.picture(session, camera, options));
        });
    }

    FirstStart(const FirstStart&) = delete;
    FirstStart& operator=(const FirstStart&) = delete;
    ~FirstStart() { context.makeCurrent(); }

    OffscreenContext context;
    ViewOptions options;
    QSize size;
    std::unique_ptr<Renderer> renderer;
    QOpenGLFramebufferObject framebuffer;
    Session session;
    Scene scene;
    Camera camera;
};

/// A full-screen quad that reads a 256² pattern nine times a pixel, trilinearly.
class NineReads {
public:
    NineReads()
        : texture_(QImage(patternOf(Pattern::Ashlar)[0].data(), patternSide, patternSide, QImage::Format_RGBA8888)) {
        texture_.setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
        noVertices_.create();
        program_.addShaderFromSourceCode(QOpenGLShader::Vertex, R"(#version 330 core
            out vec2 uv;
            void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0; gl_Position = vec4(uv, 0.0, 1.0); })");
        QByteArray sum = "vec4(0.0)";
        for (int i = 0; i < 9; ++i) {
            sum += " + texture(pattern, uv * " + QByteArray::number(2.05 + 0.4 * i) + ")";
        }
        program_.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                         "#version 330 core\nuniform sampler2D pattern; in vec2 uv; out vec4 color;"
                                         "void main() { color = (" +
                                             sum + ") / 9.0; }");
    }

    void draw() {
        QOpenGLFunctions* gl = QOpenGLContext::currentContext()->functions();
        gl->glDisable(GL_DEPTH_TEST);
        program_.bind();
        texture_.bind(0);
        noVertices_.bind();
        gl->glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        gl->glFinish();
    }

private:
    QOpenGLTexture texture_;
    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject noVertices_;
};

double threadMilliseconds(clockid_t clock = CLOCK_THREAD_CPUTIME_ID) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) * 1e-6;
}

/// Of all threads.
template <class Work>
double processorMillisecondsOf(const Work& work) {
    const double before = threadMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
    work();
    return threadMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - before;
}

/// What dust, debris and broken faces add on the simulation's thread, in each frame until all is at rest.
std::vector<double> aftermathTimesOf(const Level& level) {
    const Scenario& scenario = level.scenarios->front();
    Simulation simulation(level, scenario.actions);
    const History::Observer observer = Aftermath::observerOf(level);
    const Breaks breaks(level);
    BrokenStanding standing(simulation.state().standing);
    std::array<PieceMeshes, 2> meshes;
    std::vector<double> times;
    std::size_t mostBytes = 0;
    do {
        const SimulationState before = simulation.state();
        simulation.step();
        const SimulationState& state = simulation.state();
        const double without = processorMillisecondsOf([&] {
            std::vector<EffectEvent> sounds;
            addEffects(before, state, scenario.actions, sounds);
            meshes[0].update(state.pieces, level.materials);
        });
        times.push_back(-without + processorMillisecondsOf([&] {
            simulation.setObservation(observer(before, simulation));
            standing.update(state.standing, breaks);
            meshes[1].update(state.pieces, level.materials, &breaks);
        }));
        mostBytes = std::max(mostBytes, Aftermath::of(state).bytesBeyond(nullptr));
    } while (!simulation.state().isAtRest() && simulation.state().frame < scenario.frames);
    const Debris& debris = Aftermath::of(simulation.state()).debris;
    figure("highrise: bits that lie at the end", static_cast<double>(debris.lying().size()), "");
    figure("highrise: their volume", debris.volume(), "m3");
    figure("highrise: merged into the film", debris.mergedVolume(), "m3");
    figure("highrise: debris, dust and stains of a frame, at most", static_cast<double>(mostBytes) / (1 << 20), "MiB");
    meshes[0] = {};
    const double heap = heapMebibytes();
    meshes[1] = {};
    figure("highrise: the pieces' meshes, plain and broken", heap - heapMebibytes(), "MiB");
    return times;
}

} // namespace

std::pair<double, double> drawingTimesOf(const Level& first, const Level& second) {
    FirstStart one(Quality::Low, {1280, 720}, first);
    FirstStart other(Quality::Low, {1280, 720}, second);
    one.camera = other.camera = Camera::looking({-30, 40, -30}, {60, 0, 60});
    return mediansOf(41, [&] { return one.timeFrame(); }, [&] { return other.timeFrame(); });
}

void benchmarkDrawing() {
    FirstStart view(Quality::Low, {1280, 720});
    NineReads quad;
    const auto drawLevel = [&] {
        // The camera turns, so that nothing of the last frame could serve again.
        view.camera.turn(1e-3, 0);
        view.draw(view.scene.picture(view.session, view.camera, view.options));
    };
    const auto [level, reads] =
        mediansOf(41, [&] { return millisecondsOf(drawLevel); }, [&] { return millisecondsOf([&] { quad.draw(); }); });
    figure("1280 x 720: a quad with nine reads a pixel", reads, "ms");
    figure("1280 x 720: the first-start level, bare, low", level, "ms");
    atMost("1280 x 720: the level takes", level / reads, 1.5, "times");
}

void benchmarkLandscapes() {
    FirstStart bare(Quality::Low, {1280, 720});
    for (const std::string example : {"river-house", "bell-tower", "gorge"}) {
        FirstStart dressed(Quality::Low, {1280, 720}, example);
        const auto [without, with] =
            mediansOf(41, [&] { return bare.timeFrame(); }, [&] { return dressed.timeFrame(); });
        figure("1280 x 720, low: " + example, with, "ms");
        atMost("against the first-start level on bare ground", with / without, 1.5, "times");
    }
}

void benchmarkLamps() {
    FirstStart dark(Quality::Low, {1280, 720});
    FirstStart lit(Quality::Low, {1280, 720});
    Level level = lit.session.document().level();
    const std::vector<Block> blocks = level.blocks.blocks();
    test::Dice dice(1);
    while (level.entities.size() < 200) {
        if (const Vec3 at = blocks[dice.whole(0, static_cast<int>(blocks.size()) - 1)].centre() + dice.direction();
            !level.blocks.at(cellAt(at))) {
            level.entities.add({.type = "light", .at = at, .properties = {{"intensity", 0.2}}});
        }
    }
    lit.session.document().apply("", level);
    figure("200 lights: spreading their light, in the background", millisecondsOf([&] {
               while (lit.scene.refresh(lit.session.world(), lit.camera, lit.options) || lit.scene.isBusy()) {
                   lit.scene.wait();
               }
           }),
           "ms");
    const auto [without, with] = mediansOf(41, [&] { return dark.timeFrame(); }, [&] { return lit.timeFrame(); });
    figure("1280 x 720, low: a frame without lights", without, "ms");
    atMost("1280 x 720, low: with 200 lights it takes", with / without, 1.5, "times");
}

void benchmarkWatching() {
    FirstStart view(Quality::High, {64, 36});
    view.camera = Camera::looking({-10, 50, 170}, {-20, 35, 12});
    const std::string text = levelText(test::inBlocksOf(0.25, test::highriseScene()));
    const double opening = millisecondsOf([&] {
        view.session.open(Document(parseLevel(text, "highrise").value().level));
        view.renderer->prepare(view.scene.picture(view.session, view.camera, view.options));
    });
    atMost("highrise in 0.25 m: from its text to a picture", opening, 2000, "ms");
    while (view.scene.refresh(view.session.world(), view.camera, view.options)) {
        view.scene.wait();
    }
    Playback& playback = view.session.startSimulation();
    playback.wait();
    std::vector<double> work;
    while (!playback.isOver() && playback.frame() < playback.scenario().frames) {
        const double before = threadMilliseconds();
        playback.seek(playback.frame() + 1);
        playback.wait();
        const WorldView world = view.session.world();
        playback.takeEffects();
        view.scene.refresh(world, view.camera, view.options, [&](const auto& mesh) { view.renderer->upload(mesh); });
        view.renderer->prepare(view.scene.picture(view.session, view.camera, view.options));
        work.push_back(threadMilliseconds() - before);
    }
    const StepTimes times = StepTimes::of(work);
    atMost("its collapse: the UI thread's work, mean", times.mean, 4, "ms");
    atMost("its collapse: the UI thread's work, p99", times.p99, 4, "ms");
    atMost("its collapse: the UI thread's work, worst", times.max, 4, "ms");
}

void benchmarkAftermath() {
    constexpr int framesAPicture = 75;
    const Level level = test::highriseScene();
    const std::vector<double> stepping = aftermathTimesOf(level);
    figure("highrise: added to a step, mean", StepTimes::of(stepping).mean, "ms");
    figure("highrise: added to a step, worst", StepTimes::of(stepping).max, "ms");

    const std::array cameras{Camera::looking({-10, 50, 170}, {-20, 35, 12}),
                             Camera::looking({-10, 6, 62}, {-10, 12, 12})};
    FirstStart view(Quality::Low, {1280, 720}, level);
    Playback& playback = view.session.startSimulation();
    // By camera, and then without and with.
    std::array<std::array<double, 2>, 2> drawing{};
    std::array<Scene, 2> scenes;
    std::vector<double> listing;
    for (int frame = 0; frame < std::ssize(stepping); frame += framesAPicture) {
        playback.seek(frame);
        playback.wait();
        // The simulation runs some frames ahead, and must not be timed.
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        for (std::size_t camera = 0; camera < cameras.size(); ++camera) {
            std::array<double, 2> listed{};
            for (const std::size_t shows : {0, 1}) {
                ViewOptions options{.quality = Quality::Low, .showsAftermath = shows == 1, .isHurried = true};
                const auto picture = [&] { return scenes[shows].picture(view.session, cameras[camera], options); };
                while (scenes[shows].refresh(view.session.world(), cameras[camera], options) ||
                       scenes[shows].isBusy()) {
                    scenes[shows].wait();
                }
                view.draw(picture());
                drawing[camera][shows] += millisecondsOf([&] { view.draw(picture()); });
                options.quality = Quality::High;
                view.renderer->prepare(picture());
                listed[shows] = processorMillisecondsOf([&] { view.renderer->prepare(picture()); });
            }
            listing.push_back(listed[1] - listed[0]);
        }
    }
    figure("highrise: added to a picture at high, drawing aside, mean", StepTimes::of(listing).mean, "ms");
    atMostB("highrise: both together", StepTimes::of(stepping).mean + StepTimes::of(listing).mean, 0.15);
    for (std::size_t camera = 0; camera < cameras.size(); ++camera) {
        const std::string name = camera == 0 ? "1280 x 720, low, from 170 m" : "1280 x 720, low, from the street";
        figure(name + ": without", 2 * drawing[camera][0] / static_cast<double>(listing.size()), "ms");
        atMost(name + ": with it takes", drawing[camera][1] / drawing[camera][0], 1.3, "times");
    }
}

void benchmarkFlight() {
    constexpr int frames = 10'000;
    constexpr int framesADrawing = 120;
    FirstStart view(Quality::High, {64, 36});
    Toolbox toolbox(view.session);
    std::vector<double> work;
    std::vector<double> elapsed;
    std::array<double, 5> peaks{};
    view.camera.yaw = 0;
    view.camera.pitch = -0.3;
    for (int frame = 0; frame < frames; ++frame) {
        const auto next = std::chrono::steady_clock::now() + std::chrono::microseconds(16'667);
        const GroundColumn ground = view.session.world().terrain.generator().column(0, -frame);
        view.camera.eye = {0, ground.height + 30, -frame};
        Picture picture;
        const double before = threadMilliseconds();
        elapsed.push_back(millisecondsOf([&] {
            view.scene.refresh(view.session.world(), view.camera, view.options,
                               [&](const auto& mesh) { view.renderer->upload(mesh); });
            toolbox.move(Pointer{view.camera.rayThrough(0, 0, 1)});
            picture = view.scene.picture(view.session, view.camera, view.options, toolbox.preview());
            view.renderer->prepare(picture);
        }));
        work.push_back(threadMilliseconds() - before);
        // Software drawing at a GPU's rate would leave the workers no processor.
        if (frame % framesADrawing == 0) {
            view.draw(picture);
            double& peak = peaks[frame * peaks.size() / frames];
            peak = std::max(peak, residentMebibytes());
        }
        std::this_thread::sleep_until(next);
    }
    for (std::size_t part = 0; part < peaks.size(); ++part) {
        atMost("flight: memory up to " + std::to_string(2 * part + 2) + " km", peaks[part], 1536, "MiB");
    }
    atMost("flight: the last 2 km against the first 4", peaks[4] / std::max(peaks[0], peaks[1]), 1.1, "times");
    std::ranges::sort(work);
    std::ranges::sort(elapsed);
    figure("flight: the UI thread's work, median", work[frames / 2], "ms");
    figure("flight: the UI thread's work, 99th percentile", work[frames * 99 / 100], "ms");
    atMost("flight: the UI thread's work, worst", work.back(), 4, "ms");
    figure("flight: with waits for a core, 99th percentile", elapsed[frames * 99 / 100], "ms");
}

} // namespace corbel::bench

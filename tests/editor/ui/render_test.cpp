#include "editor/render/snapshot.h"
#include "engine/io/base/files.h"
#include "engine/io/json/json_stream.h"
#include "engine/io/native/level_writer.h"
#include "tests/editor/ui/window_test.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

QImage rendered(const Level& level, std::vector<std::string> options) {
    const Scratch scratch;
    options.insert(options.end(), {"--size", "320x200", "--quality", "low"});
    options.insert(options.begin(), {"render", scratch.write("a.json", levelText(level, scratch.path("a.json"))), "-o",
                                     scratch.path("a.png")});
    // Without this, a comparison would find no pixel that differs.
    if (const ProgramRun run = runCorbel(options); run.status != 0) {
        QTest::qFail(run.err.c_str(), __FILE__, __LINE__);
    }
    return QImage(QString::fromStdString(scratch.path("a.png")));
}

int countPixels(const QImage& image, const std::function<bool(const QColor&, int, int)>& test) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += test(image.pixelColor(x, y), x, y) ? 1 : 0;
        }
    }
    return count;
}

int countDifferent(const QImage& a, const QImage& b) {
    return countPixels(
        a, [&](const QColor& color, int x, int y) { return std::abs(qGray(color.rgb()) - qGray(b.pixel(x, y))) > 12; });
}

/// Of 5 x 3 x 5 m, with walls of 0.125 m, and perhaps a window toward +z.
Level thinRoom(const Frame& frame, bool hasWindow) {
    Level level;
    const BlockKind kind{
        .material = Plaster, .side = 1, .building = level.addBuilding("Room"), .part = PartRef({frame, true})};
    const IntBox room{{-20, 0, -20}, {20, 24, 20}};
    room.forEach([&](const Int3& cell) {
        if (!room.grown(-1).contains(cell) && !(hasWindow && IntBox{{-4, 8, 0}, {4, 18, 20}}.contains(cell))) {
            level.blocks.insert(Block{kind.part->origin + cell, kind});
        }
    });
    return level;
}

QImage pictureOf(const Level& level, const Camera& camera, Studio& studio) {
    Session session;
    session.open(Document(level));
    return studio.draw(session, camera).value();
}

} // namespace

void WindowTest::noLightLeaksThroughAThinWallAtAnyPlaceOrAngle() {
    Studio studio({.quality = Quality::Low, .marksFloating = false}, {200, 150});
    for (int step = 0; step < 8; ++step) {
        const Frame frame{{0.125 * step, 0, 0.375 * step}, step < 4 ? 0.0 : 11.25 * (step - 3)};
        Level level = thinRoom(frame, false);
        const Pose pose = frame.pose();
        const Camera inside = Camera::looking(pose.toWorld({-2, 1.5, -2}), pose.toWorld({2, 1.5, 2}));
        level.environment.sky = Sky::Day;
        const QImage byDay = pictureOf(level, inside, studio);
        // The sky's light is far bluer than the torch's.
        QCOMPARE(countPixels(byDay, [](const QColor& color, int, int) { return color.blue() > 0.6 * color.red(); }), 0);

        level.environment.sky = Sky::Night;
        const Camera outside = Camera::looking(pose.toWorld({7, 5, 7}), pose.toWorld({0, 1, 0}));
        const QImage unlit = pictureOf(level, outside, studio);
        level.entities.add({.type = "light", .at = pose.toWorld({1, 2, 1})});
        QCOMPARE(countDifferent(unlit, pictureOf(level, outside, studio)), 0);
    }
}

void WindowTest::aSlopingRoofIsEvenlyLitInAnyFrame() {
    Studio studio({.quality = Quality::Low, .marksFloating = false}, {120, 90});
    for (const auto& [isFine, side] : {std::pair{true, 1}, {true, 2}, {false, 1}, {false, 2}}) {
        for (const double yaw : {0.0, 20.0, 45.0}) {
            const Frame frame{{0.25, 0, 0}, yaw};
            Level level;
            level.environment.sky = Sky::Overcast;
            BlockKind kind{.material = Plaster,
                           .side = static_cast<std::uint8_t>(side),
                           .building = level.addBuilding("Roof"),
                           .part = PartRef({frame, isFine})};
            const int steps = static_cast<int>(6 / kind.size());
            for (int step = 0; step < steps; ++step) {
                for (const int under : {0, 1}) {
                    kind.shape = under == 0 ? shapeNamed("ramp").value() : Shape();
                    level.blocks.insert(
                        BlockRun{{kind.part->origin + Int3(-step, step + 1 - under, 0) * side, kind}, {1, 1, steps}});
                }
            }
            const Pose pose = frame.pose();
            const QImage roof =
                pictureOf(level, Camera::looking(pose.toWorld({0, 6.5, 3}), pose.toWorld({-3, 3.5, 3})), studio);
            QCOMPARE(countPixels(roof, [](const QColor& color, int, int) { return qGray(color.rgb()) < 150; }), 0);
        }
    }
}

void WindowTest::aRoomWithAWindowIsBrightEnoughToWorkIn() {
    Studio studio({.quality = Quality::Low, .marksFloating = false}, {200, 150});
    for (const Sky sky : {Sky::Day, Sky::Dusk, Sky::Overcast}) {
        Level level = thinRoom({.yaw = 20}, true);
        level.environment.sky = sky;
        const QImage away = pictureOf(level, Camera::looking({0, 1.6, 1}, {0, 1.4, -3}), studio);
        QCOMPARE(countPixels(away, [](const QColor& color, int, int) { return qGray(color.rgb()) < 80; }), 0);
    }
}

void WindowTest::aFrameLooksTheSameHoweverItIsReachedAndOneKeyCleansIt() {
    Stage stage = felledChimney(12);
    stage.level().scenarios.edit().push_back({"fall", 400, stage.actions()});
    const Camera camera = Camera::looking({6, 6, 20}, {5, 2, 0});
    Studio studio({.quality = Quality::Low}, {320, 200});
    Session session;
    session.open(Document(stage.level()));
    Playback& playback = session.startSimulation(stage.level().scenarios->front());
    const auto goTo = [&](int frame) {
        playback.seek(frame);
        playback.wait();
    };
    for (int frame = 0; frame <= 283; ++frame) {
        goTo(frame);
    }
    const QImage played = studio.draw(session, camera).value();
    goTo(390);
    studio.draw(session, camera).value();
    goTo(283);
    QCOMPARE(studio.draw(session, camera).value(), played);
    std::vector<std::string> options{"--frame", "283", "--eye", "6,6,20", "--look", "5,2,0"};
    QCOMPARE(countDifferent(rendered(stage.level(), options), played), 0);
    options.emplace_back("--clean");
    QVERIFY(countDifferent(rendered(stage.level(), options), played) > 1000);

    Driver driver;
    driver.open(stage.level());
    driver.window().editor().simulateScenario("fall", {}, 283);
    driver.waitForPause();
    const QImage dusty = driver.picture();
    driver.key(Qt::Key_D, Qt::ShiftModifier);
    QVERIFY(countDifferent(driver.picture(), dusty) > 1000);
    driver.key(Qt::Key_D, Qt::ShiftModifier);
    QCOMPARE(countDifferent(driver.picture(), dusty), 0);
}

void WindowTest::aPictureIsTheSameAt15km() {
    const auto pictureAt = [](const Vec3& offset) {
        return rendered(Stage(offset)
                            .blocks({0, 0, 0}, {3, 4, 1}, {Bricks})
                            .blocks({4, 0, 0}, Int3(1), kindOf(Copper, 2, "ball"))
                            .level(),
                        {});
    };
    const QImage home = pictureAt(Vec3(0));
    QCOMPARE(home.size(), QSize(320, 200));
    QVERIFY(countDifferent(home, rendered({}, {})) > 500);
    QVERIFY(countDifferent(home, pictureAt({15'360, 0, -15'360})) < 40);
}

void WindowTest::noSkyShowsThroughTheGround() {
    Level level;
    level.terrain = Terrain({.kind = GeneratorKind::Hills, .seed = 7});
    for (const char* mesher : {"surface-nets", "marching-cubes"}) {
        for (const char* eye : {"30,60,20", "-15000,420,9000"}) {
            const QImage image = rendered(
                level, {"--eye", eye, "--look", eye[0] == '-' ? "-14900,0,9100" : "60,0,-10", "--mesher", mesher});
            QVERIFY(!image.isNull());
            // Below the horizon the sky is lighter and pinker than any ground.
            QCOMPARE(countPixels(image,
                                 [](const QColor& color, int, int) { return color.red() > 225 && color.blue() > 210; }),
                     0);
        }
    }
}

void WindowTest::withoutOpenGlItSaysSoAndTheCommandsWork() {
    const Scratch scratch;
    const std::string level = scratch.write("a.json", levelText({}));
    for (const char* lack : {"export QT_XCB_GL_INTEGRATION=none", "export MESA_GL_VERSION_OVERRIDE=2.1"}) {
        const ProgramRun render = runCorbel({"render", level, "-o", scratch.path("a.png")}, lack);
        QCOMPARE(render.status, 2);
        QVERIFY(render.err.find("needs OpenGL 3.3") != std::string::npos);
        QCOMPARE(runCorbel({"simulate", level}, lack).status, 0);
    }
    // The message waits to be read, until `timeout` ends the program.
    const ProgramRun window = runCorbel({level}, "export QT_XCB_GL_INTEGRATION=none; set -- timeout 4 \"$@\"");
    QCOMPARE(window.status, 124);
    QVERIFY(window.err.find("needs OpenGL 3.3") != std::string::npos);
}

void WindowTest::aPropKeepsTheSidesAndTheAlphaOfItsMaterial() {
    const Scratch scratch;
    const auto redPixelsWith = [&](const std::string& material, double yaw) {
        Json flag = Json::parse(readFile(sourcePath("tests/samples/flag.gltf")).value());
        flag["materials"][0] = Json::parse(material);
        Stage stage;
        stage.entity({.type = "prop", .yaw = yaw, .properties = {{"mesh", scratch.write("flag.gltf", flag.dump())}}})
            .entity({.type = "camera", .name = "Front", .at = {0, 2, 5}});
        return countPixels(rendered(stage.level(), {"--camera", "front"}), [](const QColor& color, int, int) {
            return color.red() > 60 && color.red() > 3 * color.green();
        });
    };
    const std::string clearRed = R"("pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0.02]})";
    QVERIFY(redPixelsWith("{" + clearRed + "}", 0) > 500);
    QCOMPARE(redPixelsWith("{" + clearRed + "}", 180), 0);
    QVERIFY(redPixelsWith(R"({"doubleSided": true, )" + clearRed + "}", 180) > 500);
    QCOMPARE(redPixelsWith(R"({"alphaMode": "BLEND", )" + clearRed + "}", 0), 0);
    QCOMPARE(redPixelsWith(R"({"alphaMode": "MASK", )" + clearRed + "}", 0), 0);
}

void WindowTest::texturesSignsAndPropsShowAndAMissingOneHasAStandIn() {
    Stage stage;
    Material poster = builtInMaterial(Stone);
    poster.name = "poster";
    poster.look.texture = sourcePath("tests/samples/quarters.png");
    poster.look.repeat = 4;
    const MaterialId id = stage.level().materials.add(poster);
    Level& level =
        stage.blocks({0, 0, -1}, {4, 4, 1}, {id}).entity({.type = "camera", .name = "Front", .at = {2, 2, 5}}).level();
    const QImage textured = rendered(level, {"--camera", "front"});
    // The image's red quarter is at its top left, and its blue one below that.
    QVERIFY(textured.pixelColor(120, 60).red() > 150 && textured.pixelColor(120, 60).green() < 40);
    QVERIFY(textured.pixelColor(120, 140).blue() > 150 && textured.pixelColor(120, 140).red() < 40);

    const auto isPink = [](const QColor& color, int, int) {
        return color.red() > 150 && color.blue() > 130 && color.green() < 70;
    };
    stage.entity(
        {.type = "sign", .at = {2, 3, 0.1}, .properties = {{"text", "<hr>"}, {"color", "#ff40ff"}, {"height", 1.5}}});
    const int lettering = countPixels(rendered(level, {"--camera", "front"}), isPink);
    QVERIFY(countPixels(textured, isPink) < 20 && lettering > 300);
    stage.entity({.type = "prop", .at = {2, 0.5, 1}, .properties = {{"mesh", "/absent.glb"}}});
    QVERIFY(countPixels(rendered(level, {"--camera", "front"}), isPink) > lettering + 500);
}

void WindowTest::aRoomIsDarkFromAfar() {
    // A shed, open toward a long lens that is far beyond the box in which light is spread. The sun is behind it.
    Stage stage;
    stage.blocks({-10, 0, -10}, {20, 8, 1}, {Plaster}).blocks({-10, 0, -9}, {1, 8, 9}).blocks({9, 0, -9}, {1, 8, 9});
    stage.entity({.type = "camera", .name = "Far", .at = {0, 4, 400}, .properties = {{"fov", 5.0}}})
        .level()
        .environment.sun = {0, 60};
    const int open = qGray(rendered(stage.level(), {"--camera", "Far"}).pixel(160, 100));
    const int roofed =
        qGray(rendered(stage.blocks({-10, 8, -10}, {20, 1, 10}).level(), {"--camera", "Far"}).pixel(160, 100));
    QVERIFY2(roofed < 0.6 * open, qPrintable(QString("%1 %2").arg(roofed).arg(open)));
}

void WindowTest::overlaysAndCracksShow() {
    Stage stage;
    Level& level = stage.blocks({0, 0, 0}, {6, 4, 1}, {Plaster}).blocks({0, 6, 0}, {6, 2, 1}).level();
    const std::vector<std::string> view{"--eye", "3,4,10", "--look", "3,4,0"};
    const auto with = [&](const std::string& overlay) {
        std::vector<std::string> options = view;
        options.insert(options.end(), {"--overlay", overlay});
        return rendered(level, options);
    };
    const QImage support = with("support");
    QVERIFY(countPixels(support, [](const QColor& c, int, int) { return c.blue() > 150 && c.red() < 50; }) > 1500);
    QVERIFY(countPixels(support, [](const QColor& c, int, int) { return c.red() > 180 && c.green() < 60; }) > 1500);

    const QImage whole = with("none");
    const QImage unharmed = with("damage");
    level.damage.edit()[{4, 4, 0}] = 18;
    QVERIFY(countDifferent(whole, with("none")) > 50);
    QVERIFY(countDifferent(unharmed, with("damage")) > 400);
}

} // namespace corbel::test

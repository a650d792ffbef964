#include "tests/editor/tools/houses_test.h"

#include "editor/document/prop_bodies.h"
#include "engine/edits/thing_edits.h"

namespace corbel::test {

class Props : public Houses {
protected:
    /// An upright triangle from (0, 1) to (2, 1) and (0, 3), laid flat 2 m over the ground.
    void addFlag(double scale = 1) {
        BlockEdit edit{level()};
        ASSERT_TRUE(
            addEntity({.type = "prop", .at = {0, 2, 0}, .properties = {{"pitch", 90.0}, {"scale", scale}}}, edit));
        session.document().apply("", edit.level);
        change([](Entity& prop) { prop.properties["mesh"] = std::string(sourcePath("tests/samples/flag.gltf")); });
    }

    void change(const std::function<void(Entity&)>& how) {
        Level changed = level();
        Entity prop = changed.entities[changed.entities.ids()[0]];
        how(prop);
        changed.entities.set(changed.entities.ids()[0], prop);
        session.document().apply("", changed);
    }
};

TEST_F(Props, ABodyHasTheShapeOfTheMeshAtAnyScale) {
    for (const double scale : {0.5, 1.0, 3.0, 20.0}) {
        session.open(Document(Level()));
        addFlag(scale);
        const Level saved = reopened();
        const auto isSolidAt = [&](double x, double z) {
            return saved.blocks.holding({x * scale, 1.99, z * scale}).has_value();
        };
        EXPECT_TRUE(isSolidAt(0.1, 1.1) && isSolidAt(1.7, 1.1) && isSolidAt(0.1, 2.7)) << scale;
        EXPECT_FALSE(isSolidAt(1.6, 2.6) || isSolidAt(1, 0.5) || isSolidAt(-0.4, 2)) << scale;
    }
}

TEST_F(Props, ABodyFollowsItsPropAndThePropItsBody) {
    addFlag();
    const Level first = level();
    change([](Entity& prop) { prop.at.x += 7; });
    EXPECT_LT(distance(level().blocks.bounds().min, first.blocks.bounds().min + Vec3(7, 0, 0)), 1e-6);
    change([](Entity& prop) { prop.properties["scale"] = 2.0; });
    EXPECT_NEAR(level().blocks.bounds().max.z, 6, 0.13);
    change([&](Entity& prop) { prop = first.entities[0]; });
    expectSameBlocks(level(), first);

    Simulation simulation(level(), {});
    for (int frame = 0; frame < 120; ++frame) {
        simulation.step();
    }
    EXPECT_NEAR(simulation.state().things.anchors[0].poseAmong(simulation.state().pieces).position.y, 0.125, 0.03);

    Level without = level();
    without.entities.remove(0);
    session.document().apply("", without);
    EXPECT_TRUE(level().blocks.empty());
}

TEST_F(Props, TheSwitchTakesTheBodyAwayAndGivesItBack) {
    addFlag();
    const Level first = level();
    Selection chosen;
    chosen.objects.insert({ObjectRef::Kind::Entity, 0});
    for (const bool isSolid : {false, true}) {
        Level changed = level();
        ASSERT_TRUE(solidityOf(chosen, changed).value().set(changed, isSolid ? "true" : "false"));
        session.document().apply("", changed);
        change([&](Entity& prop) { prop.yaw = isSolid ? 0 : 30; });
        EXPECT_EQ(std::get<bool>(solidityOf(chosen, level()).value().shown), isSolid);
    }
    expectSameBlocks(level(), first);
}

} // namespace corbel::test

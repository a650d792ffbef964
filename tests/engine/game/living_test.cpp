#include "engine/edits/blueprint.h"
#include "engine/io/base/files.h"
#include "engine/io/native/building_file.h"
#include "engine/level/things/adoption.h"
#include "engine/runtime/game/game.h"
#include "engine/simulation/checks/level_check.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

namespace corbel::test {
namespace {

Level withLibraryItem(const Level& level, const std::filesystem::path& name, const GridMove& move = {}) {
    const std::string path = std::filesystem::path(sourcePath("resources/library")) / name;
    const Level item =
        withMaterials(parseBuilding(readFile(path).value(), path).value().level, level.materials).value();
    return placeBlueprint(level, item, {&move, 1}, {}).value().level;
}

/// Walks straight on, and returns where the feet end up.
Vec3 walkIn(Simulation& simulation, const Spawn& start, int frames) {
    Game game(simulation.level());
    game.placePlayer(start, simulation.state());
    game.player()->steer({0, 0, 1}, false);
    std::vector<EffectEvent> heard;
    for (int frame = 0; frame < frames; ++frame) {
        game.walk(1.0 / 60, simulation.state(), {}, heard);
        if (const std::optional<Action::Operation> due = game.nextWalkerAction(simulation.state())) {
            simulation.act(*due);
        }
        simulation.step();
    }
    return game.player()->character().feet();
}

} // namespace

TEST(Living, EachPieceOfFurnitureIsOnePieceThatStandsAndWeighsOnItsFloor) {
    int count = 0;
    for (const std::string shelf : {"furniture", "street"}) {
        for (const auto& file : std::filesystem::directory_iterator(sourcePath("resources/library/" + shelf))) {
            SCOPED_TRACE(file.path());
            ++count;
            const Level floor = Stage()
                                    .blocks({-3, 0, -2}, {1, 1, 4})
                                    .blocks({2, 0, -2}, {1, 1, 4})
                                    .blocks({-3, 1, -2}, {12, 1, 8}, kindOf(Planks, 0.5))
                                    .level();
            const Level level = withLibraryItem(floor, file.path(), {{0, 3, 0}});
            const LevelCheck check = checkLevel(level);
            EXPECT_TRUE(check.stands());
            EXPECT_GT(check.load->worst->load.value, checkLevel(floor).load->worst->load.value);
            Simulation simulation(level, {});
            while (simulation.step() && simulation.state().frame < 200) {
            }
            EXPECT_LT(simulation.state().frame, 200);
            EXPECT_LE(simulation.state().pieces.nextId(), 1);
        }
    }
    EXPECT_GE(count, 20);
}

TEST(Living, ThePlayerOpensADoorAtAnyAngleAndABlastTearsItOff) {
    for (const double yaw : {0.0, 20.0, 135.0, 250.0}) {
        SCOPED_TRACE(yaw);
        const Frame frame{.yaw = yaw};
        const Level level = withLibraryItem({}, "cottage.building.json", {.frame = frame});
        double mass = 0;
        level.blocks.forEach([&](const Block& block) {
            mass += level.buildings[block.kind.building].name == "Door" ? massOf(block.kind, level.materials) : 0;
        });
        EXPECT_NEAR(mass, 45, 10);
        Simulation walk(level, {});
        EXPECT_LT(frame.pose().toLocal(walkIn(walk, {frame.pose().toWorld({0, 0, 6}), yaw}, 150)).z, 0.5);
        EXPECT_TRUE(eventsOf(walk.state(), EventType::Snapped).empty());
        Simulation blast(level, {{0, BlastAction{frame.pose().toWorld({0.2, 1.5, 4}), 2.5, 100}}});
        while (blast.state().frame < 60) {
            blast.step();
        }
        EXPECT_TRUE(blast.state().things.links[0].isSnapped);
    }
}

TEST(Living, ALadderIsClimbedAndABareWallOrAChairIsNot) {
    const Level wall = Stage().blocks({-2, 0, -20.5}, {8, 7, 40}, kindOf(Stone, 0.5)).level();
    const auto heightReachedIn = [](const Level& level) {
        Simulation simulation(level, {});
        return walkIn(simulation, {{0, 0, 2}}, 200).y;
    };
    EXPECT_NEAR(heightReachedIn(withLibraryItem(wall, "street/ladder.building.json")), 3.5, 0.01);
    EXPECT_LT(heightReachedIn(wall), 0.1);
    EXPECT_LT(heightReachedIn(withLibraryItem(wall, "furniture/chair.building.json")), 1);
}

} // namespace corbel::test

#include "engine/io/base/files.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

std::string secondSample() {
    return readFile(sourcePath("tests/samples/version-2.corbel.json")).value();
}

} // namespace

TEST(Version2, TheSampleOpensWhole) {
    const LoadedLevel loaded = parseLevel(secondSample(), "sample").value();
    const Level& level = loaded.level;
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(level.joints.between({0, 0, 0}, {0, 0, 0}), JointState::Slipped);
    EXPECT_EQ(level.joints.between({0, 4, 0}, {0, 2, 0}), JointState::Cracked);
    EXPECT_EQ(level.rubble->at(0).joints.between({0, 0, 0}, {2, 0, 0}), JointState::Cracked);
}

TEST(Version2, ALooseBuildingFallsAndACraterIsDug) {
    const Level level = parseLevel(secondSample(), "sample").value().level;
    Simulation simulation(level, level.scenarios->at(0).actions);
    EXPECT_EQ(simulation.state().standing.size(), 3);
    while (simulation.state().frame < 120) {
        simulation.step();
    }
    EXPECT_NEAR(simulation.state().pieces[1].pose.position.y, 0.5, 0.02);
    EXPECT_GT(GroundField(simulation.state().terrain).distanceAt({12, -0.5, 0}).distance, 0);
    const Level kept = parseLevel(levelText(keepResult(level, simulation.state())), "kept").value().level;
    EXPECT_EQ(kept.joints.all(), level.joints.all());
    EXPECT_FALSE(kept.rubble->at(0).joints.empty());
}

TEST(Version2, ABadCrackIsRefusedWithItsPlace) {
    const auto refusalOf = [](const char* pointer, const nlohmann::json& value) {
        auto file = nlohmann::json::parse(secondSample());
        file[nlohmann::json::json_pointer(pointer)] = value;
        const Result<LoadedLevel> loaded = parseLevel(file.dump(), "bad");
        return loaded ? "" : loaded.error().text();
    };
    EXPECT_THAT(refusalOf("/cracks/1/at", {9, 9, 9}), testing::HasSubstr("cracks[1].at: no block"));
    EXPECT_THAT(refusalOf("/cracks/1/at", {0, 0, 0}), testing::HasSubstr("share no face"));
    EXPECT_THAT(refusalOf("/cracks/0/state", "bonded"), testing::HasSubstr("cracks[0].state"));
}

} // namespace corbel::test

#include "engine/simulation/advice/advice.h"

#include "engine/blocks/parts/members.h"
#include "engine/report/reports.h"
#include "engine/simulation/checks/level_check.h"
#include "tests/support/property.h"

#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

/// A slab of 0.5 m that stands out from a heavy block, 3 m up.
Stage balconyOf(int metres, MaterialId material = Stone) {
    Stage stage;
    stage.blocks({-6, 0, 0}, {6, 6, 4}, {Concrete}).blocks({0, 3, 0}, {2 * metres, 1, 8}, kindOf(material, 0.5));
    return stage;
}

FailureMode modeIn(Stage stage) {
    return checkLevel(stage.level()).findings.at(0).mode;
}

} // namespace

TEST(Advice, TheSharesOfTheWeightsAreThoseOfTheirMoments) {
    for (int place = 1; place <= 4; ++place) {
        Stage stage = balconyOf(5);
        stage.loose({place, 3.5, 1.5}, Int3(1), {Steel});
        const LevelCheck check = checkLevel(stage.level());
        const LoadFinding& finding = check.findings.at(0);
        const double slab = 2600 * 5 * 0.5 * 4 * 2.5;
        const double block = 7850 * (place + 0.5);
        const auto loose = std::ranges::find(finding.from, std::optional<MaterialId>(), &LoadFinding::Weight::material);
        ASSERT_NE(loose, finding.from.end()) << place;
        EXPECT_NEAR(loose->share, block / (block + slab), 0.05) << place;
        EXPECT_EQ(finding.mode, FailureMode::Bending);
        EXPECT_EQ(finding.member, MemberKind::Slab);
        EXPECT_GT(finding.path.front().x, 1);
        EXPECT_LT(finding.path.back().y, 1);
    }
}

TEST(Advice, EachWayToFailIsNamed) {
    EXPECT_EQ(modeIn(Stage()
                         .blocks(Vec3(0), {1, 2, 1}, {Plaster})
                         .blocks({0, 2, 0}, {1, 1, 1}, {Steel})
                         .blocks({-2, 3, -2}, {5, 2, 5}, {Steel})),
              FailureMode::Crushing);
    EXPECT_EQ(modeIn(Stage().blocks(Vec3(0), {1, 3, 1}, {Bricks}).blocks({0, 3, 0}, {4, 1, 1}, {Steel})),
              FailureMode::Tipping);
    EXPECT_EQ(modeIn(Stage()
                         .blocks(Vec3(0), {1, 9, 3}, {Steel})
                         .blocks({1, 8, 0}, {7, 1, 3}, {Steel})
                         .blocks({8, 0, 0}, {1, 9, 3}, {Steel})
                         .blocks({4, 7, 1}, Int3(1), {Plaster})
                         .blocks({3, 4, 0}, {3, 3, 3}, {Steel})),
              FailureMode::Tension);
    Stage slender;
    slender.blocks({-0.5, 8, -0.5}, Int3(1), {Stone})
        .level()
        .blocks.insert(segmentsOf({Vec3(0), {0, 8, 0}, {0.05, 0.05}}, {}, Steel));
    EXPECT_EQ(modeIn(slender), FailureMode::Buckling);
}

TEST(Advice, EachRemedyHasTheLoadThatItPromises) {
    std::set<Remedy::Kind> kinds;
    forSeeds(8, [&](Dice& dice) {
        const Level level = balconyOf(dice.whole(5, 8), std::array{Stone, Bricks, Plaster}[dice.whole(0, 2)]).level();
        const LoadFinding finding = checkLevel(level).findings.at(0);
        ASSERT_FALSE(finding.remedies.empty());
        for (const Remedy& remedy : finding.remedies) {
            Level mended = level;
            remedy.applyTo(mended.blocks);
            const LevelCheck check = checkLevel(mended);
            EXPECT_NEAR(check.load->worst->load.value, remedy.load, 0.05);
            EXPECT_LT(remedy.load, finding.load);
            EXPECT_TRUE(remedy.load > 0.95 || check.stands());
            kinds.insert(remedy.kind);
        }
    });
    EXPECT_EQ(kinds.size(), Remedy::kindNames.size());
}

TEST(Advice, CheckReportsItWithNamesAsText) {
    Level level = balconyOf(6).level();
    level.buildings.edit(0).name = "\"{0}\" <b>";
    const auto why = nlohmann::json::parse(checkJson(checkLevel(level)))["load"]["why"];
    ASSERT_EQ(why.size(), 1);
    EXPECT_EQ(why[0]["building"], level.buildings[0].name);
    EXPECT_EQ(why[0]["mode"], "bending");
    EXPECT_EQ(why[0]["from"][0]["material"], "stone");
    EXPECT_EQ(why[0]["remedies"][0]["do"], "posts");
    EXPECT_TRUE(nlohmann::json::parse(checkJson(checkLevel(balconyOf(1).level())))["load"]["why"].empty());
}

} // namespace corbel::test

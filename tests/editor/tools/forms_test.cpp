#include "engine/blocks/block_ray.h"
#include "engine/blocks/shape_form.h"
#include "tests/editor/tools/tools_test.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

BlockGrid gridOf(Form form, const Sweep& sweep, const FormOptions& options = {}) {
    BlockGrid grid;
    const Result<std::vector<BlockRun>> runs = runsOf(specOf(form, sweep, Stone, options));
    for (const BlockRun& run : runs.value()) {
        EXPECT_GT(run.size(), 0);
        EXPECT_FALSE(grid.firstIn(run.cells()));
        grid.insert(run);
    }
    return grid;
}

std::optional<double> distanceTo(const BlockGrid& grid, const Vec3& origin, const Vec3& direction) {
    const std::optional<BlockHit> hit = castAtBlocks(grid, {origin, direction}, 500);
    return hit ? std::optional(hit->distance) : std::nullopt;
}

} // namespace

TEST(Forms, EachIsOnePieceWhoseBlocksDoNotOverlap) {
    forSeeds(300, [](Dice& dice) {
        const auto form = static_cast<Form>(dice.whole(0, formNames.size() - 1));
        Sweep sweep{{Cell(dice.whole(-9, 9)), dice.kind(0)},
                    allFaces[dice.chance(0.7) ? 3 : dice.whole(0, 5)],
                    {dice.whole(-14, 14), dice.whole(-6, 6), dice.whole(-14, 14)},
                    dice.whole(-3, 2)};
        sweep.reach[sweep.growth.axis] = 0;
        const FormOptions options{static_cast<std::size_t>(dice.whole(0, 5)), dice.whole(0, 4)};
        EXPECT_EQ(joinedGroups(gridOf(form, sweep, options)).size(), 1) << formNames[static_cast<std::size_t>(form)];
    });
}

TEST(Forms, CountsFollowTheirFormulas) {
    const Sweep sweep{.anchor = {Cell(0)}, .reach = {-6, 0, 4}};
    EXPECT_EQ(gridOf(Form::Box, sweep).size(), 7 * 5);
    EXPECT_EQ(gridOf(Form::Line, sweep).size(), 6 + 4 + 1);
    EXPECT_EQ(gridOf(Form::Walls, sweep).size(), 3 * (7 * 5 - 5 * 3));
    EXPECT_EQ(gridOf(Form::Shell, sweep).size(), 5 * 7 * 5 - 3 * 5 * 3);
    EXPECT_EQ(gridOf(Form::Stairs, sweep).size(), 10 * 14 * 15 / 2);
    EXPECT_NEAR(distanceTo(gridOf(Form::Stairs, sweep), {0.75, 10, 1}, -upward).value(), 9.5, 1e-9);
}

TEST(Forms, ARoofIsTheSurfaceThatRisesAtItsPitchFromItsEaves) {
    forSeeds(40, [](Dice& dice) {
        const bool hipped = dice.chance(0.5);
        const Sweep sweep{
            .anchor = {Cell(0)}, .reach = {dice.whole(8, 14), 0, dice.whole(0, 8)}, .notches = dice.whole(-1, 1)};
        const std::size_t pitch = dice.whole(0, 5);
        const double slope = static_cast<double>(roofPitches[pitch][0]) / roofPitches[pitch][1];
        const BlockGrid roof = gridOf(hipped ? Form::HipRoof : Form::GableRoof, sweep, {pitch});
        const Box eaves = roof.bounds();
        EXPECT_EQ(eaves.min.x, -1 - sweep.notches);
        for (int sample = 0; sample < 30; ++sample) {
            const Vec3 point = dice.point(eaves);
            const Vec3 inset = min(point - eaves.min, eaves.max - point);
            EXPECT_NEAR(50 - distanceTo(roof, {point.x, 50, point.z}, -upward).value(),
                        eaves.min.y + slope * (hipped ? std::min(inset.x, inset.z) : inset.z), 1e-6);
        }
    });
}

TEST(Forms, TowersAndDomesAreClosedAndRoundWithinAHand) {
    forSeeds(30, [](Dice& dice) {
        const int diameter = 2 * dice.whole(4, 14);
        const bool isDome = dice.chance(0.5);
        const BlockGrid grid =
            gridOf(isDome ? Form::Dome : Form::Tower, {.anchor = {Cell(0)}, .reach = {diameter - 1, 0, 1}});
        const Vec3 centre(diameter / 2.0, 0.01, 1);
        for (int sample = 0; sample < 40; ++sample) {
            Vec3 way = dice.direction();
            way = normalize(Vec3(way.x, isDome ? std::abs(way.y) : 0, way.z));
            EXPECT_NEAR(100 - distanceTo(grid, centre + way * 100.0, -way).value(), diameter / 2.0, 0.12);
            EXPECT_GT(distanceTo(grid, centre, way).value(), diameter / 2.0 - 1.15);
        }
    });
}

TEST(Forms, ADragAcrossARoundTowersRimFitsADomeOnIt) {
    for (int diameter = 3; diameter < 20; ++diameter) {
        const BlockGrid tower = gridOf(Form::Tower, {.anchor = {Cell(0)}, .reach = {diameter - 1, 0, 0}});
        const IntBox cells = tower.cells();
        const Vec3 centre = tower.bounds().centre();
        ASSERT_EQ(cells.size().x, 2 * diameter);
        for (const Block& start : tower.blocksIn({{cells.min.x, cells.max.y - 1, cells.min.z}, cells.max})) {
            const Vec3 across = (centre - start.centre()) * Vec3(2, 0, 2) / start.kind.size();
            const int axis = largestAxis(abs(across));
            const bool isOnTheOutside =
                !tower.at(start.cell + axisStep(axis, across[axis] > 0 ? -start.kind.side : start.kind.side));
            if (isOnTheOutside) {
                const IntBox dome = gridOf(Form::Dome, {.anchor = start, .reach = Int3(round(across))}).cells();
                EXPECT_EQ(dome.min * Int3(1, 0, 1), cells.min * Int3(1, 0, 1)) << diameter;
                EXPECT_EQ(dome.max * Int3(1, 0, 1), cells.max * Int3(1, 0, 1)) << diameter;
            }
        }
    }
}

TEST(Forms, AnArchOpensInAHalfCircle) {
    for (int span = 6; span < 20; ++span) {
        const BlockGrid arch = gridOf(Form::Arch, {.anchor = {Cell(0)}, .reach = {span - 1, 0, 1}});
        const double radius = span / 2.0 - 1;
        const Vec3 centre(span / 2.0, arch.bounds().max.y - 1 - radius, 0.5);
        for (int step = 1; step < 16; ++step) {
            const double angle = 0.2 * step;
            EXPECT_NEAR(distanceTo(arch, centre, {std::cos(angle), std::sin(angle), 0}).value(), radius, 0.13) << span;
        }
    }
}

TEST(Forms, AConeIsWithinAHandOfItsFormula) {
    for (const int diameter : {6, 9, 14}) {
        const BlockGrid cone = gridOf(Form::Cone, {.anchor = {Cell(0)}, .reach = {diameter - 1, 0, 0}});
        const Vec3 tip = cone.bounds().centre() + upward * (diameter / 2.0);
        Dice dice(diameter);
        for (int sample = 0; sample < 60; ++sample) {
            const Vec3 way = normalize(dice.direction() * Vec3(1, 0, 1));
            const double depth = dice.real(1.5, diameter - 0.01);
            EXPECT_NEAR(40 - distanceTo(cone, tip - upward * depth + way * 40.0, -way).value(), depth / 2, 0.13);
        }
    }
}

TEST(Forms, SpiralStairsRiseByHalfMetresWithRoomForTheHead) {
    for (const int diameter : {3, 4, 7}) {
        const BlockGrid stairs =
            gridOf(Form::SpiralStairs, {.anchor = {Cell(0)}, .reach = {diameter - 1, 0, 0}, .notches = 10});
        const Vec3 middle = stairs.bounds().centre();
        double height = 0;
        for (int pace = 0; height < 13.9 && pace < 1332; ++pace) {
            const double angle = 0.05 + 0.03 * pace;
            Vec3 foot = middle + Vec3(-std::cos(angle), 0, std::sin(angle)) * (0.37 * diameter);
            foot.y = height + 0.6;
            const double next = foot.y - distanceTo(stairs, foot, -upward).value();
            ASSERT_GT(next, height - 1e-6) << diameter << " at " << angle;
            ASSERT_GT(distanceTo(stairs, foot, upward).value_or(9) + foot.y - next, 2);
            height = next;
        }
        EXPECT_NEAR(height, 14, 1e-6);
    }
}

TEST(Forms, BattlementsHaveAMerlonOnEveryOtherBlock) {
    EXPECT_EQ(gridOf(Form::Battlements, {.anchor = {Cell(0)}, .reach = {6, 0, 4}}).size(), 20 + 10);
}

TEST_F(Tools, AnArchBetweenSteepBanksSpansThemAndABridgeFindsTheBed) {
    open(Stage().edit({.op = EditOp::Dig, .box = Vec3(24, 18, 60)}));
    toolbox.brush().form = Form::Arch;
    drag(from({0, 3, 9.5}, {-12, -4.5, 9.5}), from({0, 3, 9.5}, {11.6, -4.5, 9.5}));
    EXPECT_EQ(level().blocks.bounds().size().x, 24);

    session.document().undo();
    toolbox.brush().form = Form::Bridge;
    drag(above({-13.5, 0, 0.5}), above({13.5, 0, 3.5}));
    EXPECT_NEAR(distanceTo(level().blocks, {3.3, 10, 2}, -upward).value(), 10, 1e-9);
    EXPECT_EQ(level().blocks.bounds().min.y, -9);
    int piers = 0;
    for (int x = -11; x < 12; ++x) {
        piers += level().blocks.at(cellAt({x, -8.5, 2})) && !level().blocks.at(cellAt({x - 1, -8.5, 2})) ? 1 : 0;
    }
    EXPECT_EQ(piers, 2);
}

TEST_F(Tools, RoofsThatCrossMeetInAClosedValleyAtAnyPitch) {
    forSeeds(24, [&](Dice& dice) {
        open(Stage());
        const std::size_t pitch = dice.whole(0, 5);
        const double slope = static_cast<double>(roofPitches[pitch][0]) / roofPitches[pitch][1];
        const int width = 2 * dice.whole(2, 4);
        toolbox.brush().form = Form::HipRoof;
        toolbox.brush().formOptions.pitch = pitch;
        drag(above({15.5, 0, 7.5}), above({0.5, 0, 0.5}));
        drag(above({width - 0.5, 0, 17.5}), above({0.5, 0, 0.5}));
        const double foot = level().blocks.bounds().min.y;
        for (int sample = 0; sample < 80; ++sample) {
            const Vec3 point = dice.point({Vec3(0), {width, 0, 18}});
            const double main = std::min({point.x + 1, point.z + 1, 9 - point.z});
            const double wing = std::min({point.x + 1, width + 1 - point.x, point.z + 1, 19 - point.z});
            const double over = 60 - distanceTo(level().blocks, point + upward * 60.0, -upward).value() - foot -
                                slope * std::max(main, wing);
            // A block is convex, so it fills the valley's groove.
            EXPECT_GT(over, -1e-6);
            EXPECT_LT(over, std::abs(main - wing) < 1 ? slope / 2 + 1e-6 : 1e-6);
        }
    });
}

TEST_F(Tools, AFineRoofsValleyCutsIntoTheBundlesOfTheRoofThatItCrosses) {
    for (const std::size_t pitch : {0, 2, 4}) {
        const auto roofsTo = [&](const std::vector<Vec3>& corners) {
            open(Stage());
            toolbox.brush().form = Form::HipRoof;
            toolbox.brush().formOptions.pitch = pitch;
            toolbox.brush().setSize(0.25);
            for (const Vec3& corner : corners) {
                drag(above(corner), above({0.1, 0, 0.1}));
            }
            return level().blocks;
        };
        const BlockGrid main = roofsTo({{5.9, 0, 2.9}});
        const BlockGrid wing = roofsTo({{1.9, 0, 6.9}});
        const BlockGrid both = roofsTo({{5.9, 0, 2.9}, {1.9, 0, 6.9}});
        EXPECT_LT(std::ssize(main.blocks()), main.size());
        Dice dice(pitch);
        for (int sample = 0; sample < 300; ++sample) {
            const Vec3 sky = dice.point({{0, 20, 0}, {2, 20, 4}});
            const double higher =
                std::min(distanceTo(main, sky, -upward).value_or(20), distanceTo(wing, sky, -upward).value());
            EXPECT_LT(distanceTo(both, sky, -upward).value(), higher + 1e-6) << pitch;
        }
    }
}

TEST_F(Tools, AHipRoofUnderAMirrorPlaneOffItsCentreIsNotTorn) {
    toolbox.brush() = {.form = Form::HipRoof, .mirror = MirrorPlane{0, {5.5, 0, 0}}};
    drag(above({0.5, 0, 0.5}), above({9.5, 0, 5.5}));
    Dice dice(1);
    for (int sample = 0; sample < 200; ++sample) {
        const Vec3 point = dice.point({{-1, 0, -1}, {12, 0, 7}});
        EXPECT_NEAR(9 - distanceTo(level().blocks, point + upward * 9.0, -upward).value(),
                    std::min({point.x + 1, 12 - point.x, point.z + 1, 7 - point.z}), 1e-6);
    }
}

TEST_F(Tools, ADragSaysItsSizeAndWhatWouldFloat) {
    open(Stage().blocks({0, 0, 0}, {1, 4, 1}));
    toolbox.press(from({0.5, 1.5, 9}, {0.5, 1.5, 1}, true));
    EXPECT_EQ(toolbox.preview().unheld.size(), 2);
    EXPECT_THAT(toolbox.preview().message, testing::HasSubstr("2 would float"));
    toolbox.brush().form = Form::Walls;
    toolbox.press(above({3.5, 0, 0.5}));
    EXPECT_THAT(previewAt(above({8.5, 0, 3.5})).message, testing::StartsWith("6 × 4 m, 3 m high"));
    const BlockGrid shown = toolbox.preview().placed.value().blocks;
    toolbox.release();
    EXPECT_EQ(shown.blocks(), level().blocks.blocksIn({{6, 0, 0}, Cell(99)}));
}

TEST_F(Tools, ADragPastALimitChangesNothingAndSaysSo) {
    drag(above({15'990, 0, 0}), above({16'010, 0, 5}));
    EXPECT_THAT(session.takeNotice(), testing::HasSubstr("edge of the world"));
    drag(above({0, 0, 0}), above({400, 0, 400}), 200);
    EXPECT_THAT(session.takeNotice(), testing::HasSubstr("at most 16000000 blocks"));
    EXPECT_FALSE(session.document().isModified());
}

TEST_F(Tools, WithAMirrorPlaneTheLevelStaysItsOwnReflection) {
    forSeeds(10, [&](Dice& dice) {
        open(Stage());
        const MirrorPlane mirror{2 * dice.whole(0, 1), Vec3(dice.whole(-4, 4) * MirrorPlane::step)};
        for (int gesture = 0; gesture < 25; ++gesture) {
            constexpr std::array tools{ToolKind::Blocks, ToolKind::Blocks, ToolKind::Paint, ToolKind::Chisel};
            toolbox.brush() = {.tool = tools[dice.whole(0, 3)],
                               .kind = dice.kind(0.5),
                               .form = static_cast<Form>(dice.whole(0, formNames.size() - 1)),
                               .mirror = mirror};
            const Box side{{12, 0, 12}, {16, 0, 16}};
            drag(above(dice.point(side), dice.chance(0.2)), above(dice.point(side)));
        }
        EXPECT_FALSE(level().blocks.empty());
        level().blocks.forEach([&](const Block& block) {
            // A point is in a block's true shape if and only if its reflection is in the twin's.
            const Block twin = level().blocks.holding(mirror.reflect(block.centre())).value();
            const Vec3 point = dice.point({Vec3(-1), Vec3(1)});
            EXPECT_EQ(twin.kind.material, block.kind.material);
            EXPECT_EQ(ShapeForm(block.kind.shape).contains(point),
                      ShapeForm(twin.kind.shape).contains(point * Vec3(1 - axisStep(mirror.axis, 2))));
        });
    });
}

} // namespace corbel::test

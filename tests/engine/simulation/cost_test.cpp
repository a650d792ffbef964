// Inputs that are small to write down must be cheap to run. Memory is read from the allocator.
#include "engine/blocks/shape_geometry.h"
#include "engine/core/text.h"
#include "engine/io/json/json_field.h"
#include "engine/simulation/stepping/history.h"
#include "engine/simulation/testing/scenario_run.h"
#include "tests/support/heap.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"

#include <nlohmann/json.hpp>

#include <bit>

namespace corbel::test {
namespace {

/// Smoothing as docs/rules.md has it, one sample at a time.
void smoothPlainly(const TerrainEdit& edit, SampleGrid& grid) {
    const SampleGrid before = grid;
    grid.samplesIn(edit.reach()).forEach([&](const Int3& sample) {
        double sum = 0;
        IntBox{sample - 1, sample + 2}.forEach([&](const Int3& neighbour) { sum += before.at(neighbour); });
        const double share = glm::smoothstep(0.0, 1.0, edit.radius - distance(Vec3(grid.positionOf(sample)), edit.at));
        grid.at(sample) = static_cast<float>(glm::mix<double>(before.at(sample), sum / 27, share));
    });
}

} // namespace

TEST(Cost, StacksOfSmoothingGiveTheBitsOfApplyingEachEditToEverything) {
    forSeeds(12, [](Dice& dice) {
        Terrain terrain({.kind = dice.chance(0.5) ? GeneratorKind::Hills : GeneratorKind::Flat});
        SampleGrid whole(Int3(-24), Int3(49));
        terrain.sample(whole);
        std::pair earlier(terrain, whole);
        TerrainEdit edit{EditOp::Smooth, Vec3(0), 9};
        for (int round = 0; round < 70; ++round) {
            if (dice.chance(0.5)) {
                edit = {dice.chance(0.8) ? EditOp::Smooth : static_cast<EditOp>(dice.whole(0, 2)),
                        dice.point({Vec3(-9), Vec3(9)}), dice.real(2, 12)};
            }
            terrain.add(edit);
            if (edit.op == EditOp::Smooth) {
                smoothPlainly(edit, whole);
            } else {
                edit.applyTo(whole, whole.bounds());
            }
            // Going back and on in another way, as undo does, must not meet what was kept of the first way.
            if (round == 25) {
                earlier = {terrain, whole};
            } else if (round == 45) {
                std::tie(terrain, whole) = earlier;
            }
            SampleGrid part(Int3(dice.point({Vec3(-14), Vec3(8)})), Int3(dice.whole(1, 9)));
            terrain.sample(part);
            part.samples().forEach([&](const Int3& sample) {
                ASSERT_EQ(std::bit_cast<std::uint32_t>(part.at(sample)),
                          std::bit_cast<std::uint32_t>(whole.at(sample + part.origin + 24)));
            });
        }
    });
}

TEST(Cost, TheCacheOfShapesStaysWithinItsSizeAndSparesThoseInUse) {
    Dice dice(1);
    const auto ball = ShapeGeometry::of(namedShapes().back());
    const double before = heapBytes();
    for (double made = 0; made < 2 * ShapeGeometry::cacheBytes;) {
        for (const Facet& facet : ShapeGeometry(*ShapeGeometry::of(dice.shape())).facets) {
            made += static_cast<double>(sizeof(Facet) + 2 * facet.corners.size() * sizeof(Vec3));
        }
    }
    EXPECT_LT(heapBytes() - before, 1.1 * ShapeGeometry::cacheBytes);
    EXPECT_NEAR(ball->volumeShare, std::numbers::pi / 6, 0.01);
}

TEST(Cost, HistoryKeepsToItsBudgetOnTheHeap) {
    constexpr std::size_t budget = 4 << 20;
    std::vector<Action> blasts;
    for (int frame = 100; frame < 1200; frame += 100) {
        blasts.push_back({frame, BlastAction{{10, -4, 10}, 40, 2}});
    }
    const auto heapHeldBy = [&](std::size_t bytes) {
        auto history = std::make_unique<History>(pileScene(5), blasts, bytes);
        while (history->state().frame < 1200) {
            history->step();
        }
        const double with = heapBytes();
        history.reset();
        return with - heapBytes();
    };
    // Without any keyframe, what is left is the present frame and the caches.
    const double rest = heapHeldBy(0);
    EXPECT_GT(heapHeldBy(History::defaultBudget) - rest, 2 * budget);
    EXPECT_LT(heapHeldBy(budget) - rest, 1.1 * budget);
}

TEST(Cost, ACancelledSolveEndsAtOnceAndIsNeverTakenForAnAnswer) {
    Level level = Stage().blocks({0, 0, 0}, Int3(12)).level();
    Progress progress;
    Simulation simulation(level, {{0, BreakAction{Vec3(0.5)}}}, &progress);
    progress.cancelled = true;
    EXPECT_THROW(simulation.step(), Cancelled);
    EXPECT_THROW(Simulation(level, {}, &progress), Cancelled);
    EXPECT_THROW(runScenario(level, {}, progress), Cancelled);
}

TEST(Cost, ARecordMayBeAskedForAnyNumberOfFields) {
    Json object{{"stray", 1}};
    std::vector<std::string> keys;
    for (int number = 0; number < 100; ++number) {
        object[keys.emplace_back(fmt::format("field {}", number))] = number;
    }
    const Field field(object);
    Record record(field);
    for (const std::string& key : keys) {
        EXPECT_TRUE(record.optional(key));
    }
    FieldWarnings warnings;
    EXPECT_EQ(record.unknownFields(warnings), ", \"stray\": 1");
}

} // namespace corbel::test

#include "engine/physics/constants.h"
#include "engine/runtime/aftermath/aftermath.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

History watched(Stage& stage, std::size_t budget = 0) {
    History history(stage.level(), stage.actions(), budget);
    history.setObserver(Aftermath::observerOf(stage.level()));
    return history;
}

const Aftermath& settled(History& history) {
    do {
        history.step();
    } while ((!history.state().isAtRest() || Aftermath::of(history.state()).isAstir()) && history.state().frame < 4000);
    return Aftermath::of(history.state());
}

std::uint64_t digestOfLooks(const Aftermath& aftermath) {
    Hasher hasher;
    for (const LyingBit& lying : aftermath.debris.lying()) {
        hasher.addEach(Vec3(lying.bit.at)).add(double{lying.bit.turn.w}).add(lying.bit.color);
    }
    for (const FlyingBit& flying : aftermath.debris.flying()) {
        hasher.addEach(Vec3(flying.bit.at)).addEach(Vec3(flying.velocity));
    }
    for (const Puff& puff : aftermath.clouds.puffs()) {
        hasher.addEach(Vec3(puff.at)).add(double{puff.sun}).add(double{puff.age});
    }
    for (const auto& [key, tile] : *aftermath.stains.tiles()) {
        for (const Stain& stain : tile->stains) {
            hasher.add(std::bit_cast<std::uint32_t>(stain));
        }
    }
    return hasher.add(aftermath.scorches.size()).value();
}

TEST(Aftermath, WhatIsCrushedLiesOnTheGroundWithItsVolume) {
    for (MaterialId material = 0; material < BuiltInMaterialCount; ++material) {
        for (const double size : {0.5, 1.0, 2.0}) {
            SCOPED_TRACE(fmt::format("{} of {} m", builtInMaterialNames[material], size));
            Stage stage = classicStage();
            stage.blocks({0, 0, 0}, {2, 1, 1}, kindOf(material, size)).act(0, BreakAction{Vec3(0), Vec3(4)});
            History history = watched(stage);
            const Aftermath& end = settled(history);
            EXPECT_NEAR((end.debris.volume() + end.debris.mergedVolume()) / (2 * size * size * size), 1, 1e-4);
            EXPECT_TRUE(size > 1 || end.debris.mergedVolume() == 0);
            ASSERT_GT(end.debris.lying().size(), 0);
            for (const LyingBit& lying : end.debris.lying()) {
                ASSERT_GT(lying.bit.at.y, -0.01);
                // A cone of twice its volume, at 30 degrees, is this high.
                ASSERT_LT(lying.bit.at.y, 0.2 + 1.1 * size);
            }
        }
    }
}

TEST(Aftermath, ItChangesNoHashAndEveryWayToAFrameShowsTheSame) {
    forSeeds(6, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(1, 1000));
        History played = watched(stage);
        std::vector<std::uint64_t> digests{digestOfLooks({})};
        while (played.state().frame < 150) {
            played.step();
            digests.push_back(digestOfLooks(Aftermath::of(played.state())));
        }
        EXPECT_EQ(played.state().hash(), stage.run(150).hash());
        EXPECT_NE(digests.back(), digests.front());
        History sought = watched(stage, dice.chance(0.5) ? 1 << 18 : History::defaultBudget);
        for (int jump = 0; jump < 8; ++jump) {
            sought.seek(dice.whole(0, 150));
            EXPECT_EQ(digestOfLooks(Aftermath::of(sought.state())), digests[sought.state().frame]);
        }
    });
}

TEST(Aftermath, DebrisLiesOnAFloorAndFallsWhenThatGoes) {
    Stage stage = classicStage();
    stage.blocks({0, 0, 0}, {1, 5, 1}).blocks({-6, 5, -6}, {13, 1, 13}).blocks({0, 6, 0}, Int3(1), {Bricks});
    stage.act(0, BreakAction{{0.5, 6.5, 0.5}}).act(400, BreakAction{{0.5, 0.5, 0.5}, Vec3(0.5, 4.5, 0.5)});
    History history = watched(stage);
    const auto heights = [&] {
        Box around;
        for (const LyingBit& lying : Aftermath::of(history.state()).debris.lying()) {
            around.include(lying.bit.material == Bricks ? Box{lying.bit.at, lying.bit.at} : Box());
        }
        return std::pair(around.min.y, around.max.y);
    };
    history.seek(399);
    EXPECT_NEAR(heights().first, 6.1, 0.1);
    history.seek(410);
    settled(history);
    EXPECT_NEAR(heights().second, 1.15, 0.15);
}

TEST(Aftermath, PastItsCapTheSmallestDebrisMergesIntoTheFilm) {
    Stage stage = classicStage();
    constexpr int heaps = 70;
    for (int heap = 0; heap < heaps; ++heap) {
        const Vec3 at(9 * heap, 0, 0);
        stage.blocks(at, {4, 1, 1}, {Bricks}).act(20 * heap, BreakAction{at, at + Vec3(4, 1, 1)});
    }
    History history = watched(stage);
    history.seek(20 * heaps);
    const Aftermath& end = settled(history);
    EXPECT_LE(end.debris.lying().size(), Debris::maxLying);
    EXPECT_GT(end.debris.mergedVolume(), 0);
    EXPECT_LT(end.debris.mergedVolume(), 0.1 * 4 * heaps);
    EXPECT_NEAR(end.debris.volume() + end.debris.mergedVolume(), 4 * heaps, 0.01);
}

TEST(Aftermath, DustIsInProportionToTheEnergyOfAFallAndSettlesAsAFilm) {
    std::vector<double> hidden;
    for (const double height : {2, 4}) {
        Stage stage;
        History history = watched(stage.blocks({0, height, 0}, {3, 1, 3}));
        double energy = 0;
        while (history.state().frame < 150) {
            history.step();
            for (const EffectEvent& effect : Aftermath::of(history.state()).effects) {
                energy += effect.energy;
            }
        }
        EXPECT_NEAR(energy / (9 * 2600 * 9.81 * height), 1, 0.45);
        hidden.push_back(0);
        for (const Puff& puff : Aftermath::of(history.state()).clouds.puffs()) {
            hidden.back() += puff.density * puff.radius * puff.radius / energy;
        }
        const Aftermath& end = settled(history);
        EXPECT_TRUE(end.clouds.puffs().empty());
        EXPECT_GT(end.stains.at({4, 0, 1.5}).film, 10);
        EXPECT_GT(end.stains.at({0.1, 0, 0.1}).scar, 50);
        EXPECT_EQ(end.stains.at({40, 0, 0}), Stain());
    }
    EXPECT_NEAR(hidden[1] / hidden[0], 1, 0.35);
}

TEST(Aftermath, DustLeavesARoomByItsWindow) {
    for (const Face window : {allFaces[0], allFaces[1], allFaces[4], allFaces[5]}) {
        Stage stage = classicStage();
        IntBox{{-3, 0, -3}, {4, 4, 4}}.forEach([&](const Int3& at) {
            const bool isOpen = at[window.axis] == 3 * window.sign && std::abs(at[2 - window.axis]) <= 1 && at.y < 2;
            if ((std::max(std::abs(at.x), std::abs(at.z)) == 3 || at.y == 3) && !isOpen) {
                stage.blocks(at);
            }
        });
        stage.blocks({0, 0, 0}, {1, 2, 1}, {Plaster}).act(0, BreakAction{Vec3(0), Vec3(1, 2, 1)});
        History history = watched(stage);
        history.seek(150);
        int outside = 0;
        for (const Puff& puff : Aftermath::of(history.state()).clouds.puffs()) {
            if (!Box{{-3, -1, -3}, Vec3(4)}.contains(puff.at)) {
                ++outside;
                EXPECT_GT(window.sign * (puff.at[window.axis] - 0.5), 3);
            }
        }
        EXPECT_GT(outside, 0);
    }
}

TEST(Aftermath, ABlastFlashesAndScorchesAndWaterSplashes) {
    const auto countOf = [](const History& history, Puff::Kind kind) {
        return std::ranges::count(Aftermath::of(history.state()).clouds.puffs(), kind, &Puff::kind);
    };
    Stage stage;
    History blasted = watched(stage.act(0, BlastAction{{0, 1, 0}, 3, 100}));
    blasted.step();
    EXPECT_GT(countOf(blasted, Puff::Kind::Fire), 0);
    EXPECT_EQ(Aftermath::of(blasted.state()).scorches.at(0).flashAt(1), 1);
    EXPECT_EQ(settled(blasted).scorches.at(0).flashAt(60), 0);
    EXPECT_GT(Aftermath::of(blasted.state()).stains.at(Vec3(0)).soot, 150);

    Stage lake;
    lake.blocks({0, 9, 0}, Int3(2)).level().terrain.setWater(4);
    History dropped = watched(lake);
    dropped.seek(55);
    EXPECT_EQ(countOf(dropped, Puff::Kind::Spray), 0);
    dropped.seek(70);
    EXPECT_GT(countOf(dropped, Puff::Kind::Spray), 10);
}

} // namespace
} // namespace corbel::test

#include "tests/api/runtime.h"
#include "tests/support/levels.h"

namespace corbel::test {
namespace {

Level blastedWall() {
    Stage stage;
    stage.blocks({-4, 0, 0}, {16, 10, 1}, kindOf(Bricks, 0.5)).act(0, BlastAction{{0, 1, 1}, 2.5, 600});
    stage.level().scenarios.edit().push_back({"blast", 200, stage.actions()});
    return stage.level();
}

std::set<std::int32_t> materialsDrawnIn(const Runtime& world) {
    std::set<std::int32_t> materials;
    const auto changes = world.get<corbel_changes>(corbel_world_changes);
    for (const corbel_drawable& made : std::span(changes.made, changes.made_count)) {
        const auto mesh = world.get<corbel_mesh>(corbel_world_mesh, made.id);
        for (const corbel_submesh& submesh : std::span(mesh.submeshes, mesh.submesh_count)) {
            materials.insert(submesh.material);
        }
    }
    return materials;
}

TEST(CAftermath, AGameThatAsksGetsBrokenFacesDebrisDustAndStainsWithTheSameHash) {
    const Runtime plain(blastedWall(), optionsFor("blast"));
    const Runtime world(blastedWall(), optionsFor("blast", 16));
    ASSERT_EQ(corbel_world_keep_aftermath(world), CORBEL_OK);
    plain.step(90);
    world.step(90);
    EXPECT_EQ(world.hash(), plain.hash());
    EXPECT_EQ(materialsDrawnIn(plain), (std::set<std::int32_t>{CORBEL_GROUND, Bricks}));
    EXPECT_EQ(materialsDrawnIn(world), (std::set<std::int32_t>{CORBEL_GROUND, Bricks, CORBEL_INSIDE + int{Bricks}}));
    EXPECT_EQ(plain.get<corbel_aftermath>(corbel_world_aftermath).bit_count, 0);

    const auto shown = world.get<corbel_aftermath>(corbel_world_aftermath);
    EXPECT_GT(shown.bit_count, 100);
    EXPECT_GT(shown.puff_count, 5);
    EXPECT_EQ(shown.scorch_count, 1);
    EXPECT_TRUE(std::ranges::is_sorted(std::span(shown.bits, shown.bit_count), {}, &corbel_bit::model));
    const corbel_vec3 low{-2, 0, -1};
    EXPECT_GT(world.get<corbel_image>(corbel_world_stains, &low, 8U).pixels[4 * (4 * 8 + 4) + 3], 100);
    EXPECT_FALSE(world.list<corbel_box>(corbel_world_damaged_boxes, 0.1).empty());

    ASSERT_EQ(corbel_world_seek(world, 0), CORBEL_OK);
    EXPECT_EQ(world.get<corbel_aftermath>(corbel_world_aftermath).bit_count, 0);
    ASSERT_EQ(corbel_world_seek(world, 90), CORBEL_OK);
    EXPECT_EQ(world.get<corbel_aftermath>(corbel_world_aftermath).bit_count, shown.bit_count);
}

TEST(CAftermath, SkyLightIsFullOutsideAndNoneInAClosedRoom) {
    Stage stage;
    IntBox{Int3(0), Int3(3)}.forEach([&](const Int3& at) {
        if (at != Int3(1)) {
            stage.blocks(at);
        }
    });
    const Runtime world(stage.level());
    const corbel_vec3 low{-1, 0, -2};
    const corbel_vec3 high{4, 3.5, 5};
    const auto light = world.get<corbel_sky_light>(corbel_world_sky_light, &low, &high);
    ASSERT_EQ(std::tuple(light.width, light.depth, light.height), std::tuple(10, 14, 8));
    const auto at = [&](std::size_t x, std::size_t y, std::size_t z) {
        const std::uint8_t* texel = light.light + 2 * ((y * light.depth + z) * light.width + x);
        return std::pair<int, int>(texel[0], texel[1]);
    };
    EXPECT_EQ(at(0, 2, 0), std::pair(255, 255));
    EXPECT_EQ(at(2, 2, 6), std::pair(0, 0));
    EXPECT_EQ(at(4, 2, 6), std::pair(0, 255));
}

TEST(CAftermath, WhatIsOutOfRangeIsRefused) {
    const Runtime world(blastedWall());
    const corbel_vec3 low{0, 0, 0};
    const corbel_vec3 far{1, 500, 1};
    corbel_image image{};
    corbel_mesh mesh{};
    corbel_sky_light light{};
    for (const int status :
         {corbel_world_stains(world, &low, 0, &image), corbel_world_stains(world, &low, 5000, &image),
          corbel_world_sky_light(world, &low, &far, &light), corbel_world_sky_light(world, &low, &low, &light),
          corbel_world_bit_mesh(world, CORBEL_BIT_MODELS, &mesh), corbel_world_aftermath(world, nullptr),
          corbel_world_image(world, CORBEL_INSIDE + 999, &image),
          corbel_world_image(world, CORBEL_BILLOW - 1, &image)}) {
        EXPECT_EQ(status, CORBEL_BAD_ARGUMENT);
    }
}

} // namespace
} // namespace corbel::test

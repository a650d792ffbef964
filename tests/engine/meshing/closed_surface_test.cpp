#include "engine/blocks/shape_geometry.h"
#include "engine/looks/surfaces.h"
#include "engine/meshing/closed/closed_mesher.h"
#include "tests/support/property.h"

namespace corbel::test {

/// A T-junction, a hole or a hidden face that is left in would each leave an edge without its opposite, or change the
/// volume that the divergence theorem gives.
TEST(ClosedSurface, EveryEdgeHasItsOppositeAndItEnclosesTheBlocksVolume) {
    forSeeds(30, [](Dice& dice) {
        const BlockGrid blocks = dice.blocks({Cell(-10), Cell(-2)}, 150, dice.chance(0.2) ? 0 : 0.5);
        std::map<std::array<float, 6>, int> balance;
        double enclosed = 0;
        for (const auto& [material, surface] : mergedSurfacesOf(blocks, {}, {1.25, 0, 3})) {
            for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
                const auto corner = [&, &own = surface](std::size_t index) {
                    return own.positions[own.indices[first + index % 3]];
                };
                enclosed += dot(Vec3(corner(0)), cross(Vec3(corner(1)), Vec3(corner(2)))) / 6;
                for (std::size_t index = 0; index < 3; ++index) {
                    const Vec3f a = corner(index);
                    const Vec3f b = corner(index + 1);
                    ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
                    --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
                }
            }
        }
        EXPECT_EQ(std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }), 0);
        double volume = 0;
        blocks.forEach([&](const Block& block) {
            volume += block.kind.volume() * ShapeGeometry(block.kind.shape, 6).volumeShare;
        });
        EXPECT_NEAR(enclosed / volume, 1, 1e-4);
    });
}

TEST(ClosedSurface, TwoSharesMeetEdgeToEdgeWithNoFaceBetweenThem) {
    const BlockGrid wall = Stage()
                               .blocks({-3, 0, 0}, {6, 2, 1})
                               .blocks({0, 2, 0}, {1, 1, 1}, {Bricks})
                               .blocks({-3, 2, 0}, {6, 1, 1}, kindOf(Planks, 0.5))
                               .level()
                               .blocks;
    std::multiset<std::array<double, 6>> edges;
    std::multiset<std::array<double, 6>> opposites;
    for (const IntBox& share : {IntBox{Cell(-32), {0, 32, 32}}, IntBox{{0, -32, -32}, Cell(32)}}) {
        const ClosedSurface surface = closedSurfaceOf(wall, Cell(0), share);
        for (const ClosedSurface::Face& face : surface.faces) {
            for (std::uint32_t index = 0; index < face.count; ++index) {
                const auto [a, normal] = surface.corners[face.first + index];
                const Vec3 b = surface.corners[face.first + (index + 1) % face.count].position;
                EXPECT_FALSE(a.x == 0 && a.y < 2 && normal.x != 0);
                edges.insert({a.x, a.y, a.z, b.x, b.y, b.z});
                opposites.insert({b.x, b.y, b.z, a.x, a.y, a.z});
            }
        }
    }
    EXPECT_EQ(edges, opposites);
    EXPECT_FALSE(edges.empty());
}

} // namespace corbel::test

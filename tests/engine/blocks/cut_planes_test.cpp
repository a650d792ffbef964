#include "engine/blocks/grid_move.h"
#include "engine/blocks/shape_geometry.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

std::array<CutPlane, 2> twoCutsOf(Dice& dice) {
    return {CutPlane::nearest({dice.direction(), dice.real(0, 0.8)}),
            CutPlane::nearest({dice.direction(), dice.real(0.2, 0.8)})};
}

} // namespace

TEST(CutPlanes, VolumeAndCentroidAreThoseOfCountedPoints) {
    forSeeds(30, [](Dice& dice) {
        constexpr int samples = 40'000;
        const std::array<CutPlane, 2> cuts = twoCutsOf(dice);
        const ShapeGeometry geometry(Shape::cutBy(cuts));
        Vec3 sum(0);
        double inside = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const Vec3 point = dice.point({Vec3(-1), Vec3(1)});
            if (std::ranges::all_of(cuts,
                                    [&](const CutPlane& cut) { return dot(Vec3(cut.normal), point) <= cut.offset; })) {
                sum += point;
                ++inside;
            }
        }
        EXPECT_NEAR(geometry.volumeShare, inside / samples, 0.01);
        EXPECT_LT(distance(geometry.centroid, sum / inside), 0.03);
    });
}

TEST(CutPlanes, TheyTurnAndMirrorWithTheirBlock) {
    forSeeds(50, [](Dice& dice) {
        const Shape shape = Shape::cutBy(twoCutsOf(dice));
        const GridMove move{.quarterTurns = dice.whole(0, 3),
                            .mirrorAxis = dice.chance(0.5) ? std::optional(0) : std::nullopt};
        for (int sample = 0; sample < 20; ++sample) {
            const Vec3 point = dice.point({Vec3(-1), Vec3(1)});
            EXPECT_EQ(ShapeForm(shape).contains(point), ShapeForm(move(shape)).contains(move.direction(point)));
        }
    });
}

TEST(CutPlanes, ASliceComesToRestOnItsTrueFace) {
    Stage stage;
    // Only the upper quarter of the cube is left.
    stage.loose({0, 2, 0}, {2, 1, 2}, {Stone, 2, Shape::cutBy(std::array{CutPlane::nearest({-upward, -0.5})})});
    stage.run(300).pieces.forEach([](PieceId, const Piece& piece) { EXPECT_NEAR(piece.pose.position.y, 0.125, 0.01); });
}

} // namespace corbel::test

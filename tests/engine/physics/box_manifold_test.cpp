#include "engine/math/neighbour_search.h"
#include "engine/math/trigonometry.h"
#include "engine/physics/collision/box_manifold.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

Convex randomBox(Dice& dice, const Mat3& axes) {
    return {dice.point({Vec3(-1.5), Vec3(1.5)}), axes, dice.point({Vec3(0.1), Vec3(2)}), nullptr};
}

double distanceTo(const Convex& box, const Vec3& point) {
    return Box::around(Vec3(0), box.half).distanceTo((point - box.centre) * box.axes);
}

/// How far apart its two furthest points lie.
double widthOf(const Manifold& manifold) {
    double widest = 0;
    for (const ManifoldPoint& one : manifold.points) {
        for (const ManifoldPoint& other : manifold.points) {
            widest = std::max(widest, distance(one.onA, other.onA));
        }
    }
    return widest;
}

} // namespace

TEST(BoxManifold, AgreesWithClippingPolygonsInDoubles) {
    int touching = 0;
    forSeeds(seedsFor(4000), [&](Dice& dice) {
        const Mat3 axes = mat3_cast(rotationBy(dice.direction() * dice.real(0, 3)));
        const Convex b = randomBox(dice, axes);
        // Most pieces of a heap lie flat on another, or nearly so.
        const Vec3 turn = dice.chance(0.5) ? dice.direction() * dice.real(0.05, 3) : axes[1] * dice.real(0.05, 3);
        Convex a = randomBox(dice, dice.chance(0.1) ? axes : mat3_cast(rotationBy(turn)) * axes);
        const Separation apart = separate(a, b, 100);
        a.centre += apart.normal * (dice.real(-0.05, 0.05) - apart.gap);
        const Approach4 approach{toFloat4(dice.direction() * dice.real(0, 0.02)), splat(0), 0.02F};

        const Manifold wanted = manifoldBetween(a, b, approach.inDoubles());
        Manifold found;
        findBoxManifold(Convex4::of(a), Convex4::of(b), approach, found);
        if (wanted.points.empty() || found.points.empty()) {
            // Only a pair that cannot touch in this frame, or merely grazes, may be left out by one of the two.
            const Manifold& other = found.points.empty() ? wanted : found;
            EXPECT_TRUE(other.points.empty() || other.minGap() > 0.02 || widthOf(other) < 0.01);
            return;
        }
        ++touching;
        EXPECT_GT(dot(found.normal, wanted.normal), 0.9999);
        EXPECT_NEAR(found.minGap(), wanted.minGap(), 2e-3);
        // Of equally deep corners either may come first. The furthest from any is half the width away or more.
        EXPECT_GT(widthOf(found), widthOf(wanted) / 2 - minSpacing);
        for (const ManifoldPoint& point : found.points) {
            EXPECT_LT(distanceTo(a, point.onA), 1e-4);
            EXPECT_LT(distanceTo(b, point.onB), 1e-4);
            EXPECT_NEAR(dot(point.onA - point.onB, found.normal), point.gap, 1e-4);
        }
    });
    EXPECT_GT(touching, 1500);
}

TEST(NeighbourSearch, FindsWhatTryingEveryPairFinds) {
    forSeeds(seedsFor(30), [](Dice& dice) {
        const double spread = std::array{0.0, 5.0, 40.0, 16000.0}[dice.whole(0, 3)];
        std::vector<Box4> boxes(dice.whole(1, 400));
        for (Box4& box : boxes) {
            const Vec3 half = dice.point({Vec3(0), Vec3(dice.chance(0.05) ? spread : 3)});
            box = Box4::holding(Box::around(dice.point({Vec3(-spread), Vec3(spread)}), half));
        }
        const NeighbourSearch search(boxes);
        std::vector<int> visits(boxes.size());
        std::vector<std::uint32_t> clusters;
        std::vector<std::uint32_t> found;
        for (std::size_t cluster = 0; cluster < search.clusterCount(); ++cluster) {
            search.findClustersNear(cluster, clusters);
            for (const std::uint32_t own : search.membersOf(cluster)) {
                ++visits[own];
                const auto boxOf = [&](std::uint32_t index) {
                    return Box{toVec3(boxes[index].min), toVec3(boxes[index].max)};
                };
                std::vector<std::uint32_t> wanted;
                for (std::uint32_t other = own + 1; other < boxes.size(); ++other) {
                    if (boxOf(own).overlaps(boxOf(other))) {
                        wanted.push_back(other);
                    }
                }
                search.findBoxesIn(clusters, boxes[own], own + 1, found);
                ASSERT_EQ(found, wanted);
            }
        }
        EXPECT_EQ(visits, std::vector(boxes.size(), 1));
    });
}

} // namespace corbel::test

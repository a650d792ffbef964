#pragma once

#include "editor/scene/scene.h"
#include "editor/tools/toolbox.h"
#include "tests/benchmarks/benchmark.h"

namespace corbel::bench {

inline Pointer pointerAbove(const Vec3& target) {
    return {{target + upward * 100.0, -upward}};
}

/// The editor without its window. Each timing runs up to the finished picture, with its support marks and meshes.
struct Workplace {
    explicit Workplace(const Level& level) {
        session.open(Document(level));
        timed([] {});
    }

    template <class Input>
    double timed(const Input& input) {
        return millisecondsOf([&] {
            input();
            scene.picture(session, camera, {}, toolbox.preview());
        });
    }

    void click(const Pointer& pointer) {
        toolbox.press(pointer);
        toolbox.release();
    }

    /// The mean times to hover, to place a block and to undo that, over the first house.
    std::array<double, 3> workOnFirstHouse() {
        constexpr int side = 10;
        std::array<double, 3> totals{};
        IntBox{Int3(0), {side, 1, side}}.forEach([&](const Int3& place) {
            const Pointer pointer = pointerAbove(Vec3(place) + 0.5);
            totals[0] += timed([&] { toolbox.move(pointer); }) / (side * side);
            totals[1] += timed([&] { click(pointer); }) / (side * side);
            totals[2] += timed([&] { session.document().undo(); }) / (side * side);
        });
        return totals;
    }

    Session session;
    Toolbox toolbox{session};
    Scene scene;
    Camera camera = Camera::looking({5, 30, -20}, {5, 0, 5});
};

/// The median times to draw a frame of each, from the same place, at 1280 x 720 and low quality.
std::pair<double, double> drawingTimesOf(const Level& first, const Level& second);

} // namespace corbel::bench

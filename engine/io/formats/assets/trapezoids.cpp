#include "engine/io/formats/assets/trapezoids.h"

#include <algorithm>
#include <vector>

namespace corbel {

bool isConvex(std::span<const glm::dvec2> outline) {
    std::vector<glm::dvec2> sides;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        if (const glm::dvec2 side = outline[(corner + 1) % outline.size()] - outline[corner]; side != glm::dvec2(0)) {
            sides.push_back(side);
        }
    }
    int peaks = 0;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const glm::dvec2& before = sides[side];
        const glm::dvec2& after = sides[(side + 1) % sides.size()];
        const double turn = before.x * after.y - before.y * after.x;
        if (turn < 0 || (turn == 0 && dot(before, after) < 0)) {
            return false;
        }
        peaks += before.y > 0 && after.y <= 0 ? 1 : 0;
    }
    return peaks <= 1;
}

void forEachTrapezoid(std::span<const glm::dvec2> outline,
                      const std::function<void(const std::array<OutlinePoint, 4>&)>& visit) {
    struct Side {
        std::size_t low;
        std::size_t high;
    };
    std::vector<Side> waiting;
    std::vector<double> heights;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const std::size_t next = (corner + 1) % outline.size();
        waiting.push_back(outline[corner].y < outline[next].y ? Side{corner, next} : Side{next, corner});
        heights.push_back(outline[corner].y);
    }
    std::ranges::stable_sort(waiting, std::greater(), [&](const Side& side) { return outline[side.low].y; });
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    const auto pointOn = [&](const Side& side, double y) {
        return OutlinePoint{side.low, side.high,
                            (y - outline[side.low].y) / (outline[side.high].y - outline[side.low].y)};
    };
    std::vector<Side> crossing;
    for (std::size_t band = 1; band < heights.size(); ++band) {
        const double bottom = heights[band - 1];
        const double top = heights[band];
        for (; !waiting.empty() && outline[waiting.back().low].y <= bottom; waiting.pop_back()) {
            crossing.push_back(waiting.back());
        }
        std::erase_if(crossing, [&](const Side& side) { return outline[side.high].y <= bottom; });
        std::ranges::stable_sort(crossing, {}, [&](const Side& side) {
            return glm::mix(outline[side.low].x, outline[side.high].x, pointOn(side, (bottom + top) / 2).share);
        });
        for (std::size_t right = 1; right < crossing.size(); right += 2) {
            const Side& left = crossing[right - 1];
            visit({pointOn(left, bottom), pointOn(crossing[right], bottom), pointOn(crossing[right], top),
                   pointOn(left, top)});
        }
    }
}

} // namespace corbel

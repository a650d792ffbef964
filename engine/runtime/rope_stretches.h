#pragma once

#include "engine/math/vectors.h"
#include <span>
#include <vector>

namespace corbel {

/// The part of a rope between two of its bends or ends.
struct RopeStretch {
    Vec3 from;
    Vec3 to;
    double length;
};

/// Each has its share of the slack.
inline std::vector<RopeStretch> stretchesOf(std::span<const Vec3> course, double ropeLength) {
    std::vector<RopeStretch> stretches;
    double taut = 0;
    for (std::size_t index = 1; index < course.size(); ++index) {
        stretches.push_back({course[index - 1], course[index], distance(course[index - 1], course[index])});
        taut += stretches.back().length;
    }
    for (RopeStretch& stretch : stretches) {
        stretch.length = taut > 0 ? ropeLength * (stretch.length / taut) : ropeLength;
    }
    return stretches;
}

} // namespace corbel

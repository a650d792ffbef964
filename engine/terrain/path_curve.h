#pragma once

#include "engine/core/shared.h"
#include "engine/math/box.h"

#include <span>
#include <vector>

namespace corbel {

/// A smooth curve through some points, as a line of short segments. It is a cubic Hermite spline whose tangents are
/// scaled by each span's chord, so that unevenly spaced points make no loops.
class PathCurve {
public:
    struct Nearest {
        double distance = std::numeric_limits<double>::max(); ///< on the map
        double height = 0;
    };

    PathCurve() = default;
    /// There are at least two.
    explicit PathCurve(std::vector<Vec3> points);

    [[nodiscard]] const std::vector<Vec3>& points() const { return data_->points; }
    [[nodiscard]] const std::vector<Vec3>& line() const { return data_->line; }
    [[nodiscard]] const Box& bounds() const { return data_->bounds; }
    /// Boxes that follow the line more closely than its bounds do.
    [[nodiscard]] const std::vector<Box>& stretches() const { return data_->stretches; }

    /// The segments that reach into `box` on the map, each by the index of its start in the line.
    [[nodiscard]] std::vector<std::uint32_t> segmentsIn(Box box) const;
    [[nodiscard]] Nearest nearestAmong(std::span<const std::uint32_t> segments, const Vec3& point) const;

    bool operator==(const PathCurve& other) const { return data_.sameAs(other.data_) || points() == other.points(); }

private:
    struct Data {
        std::vector<Vec3> points;
        std::vector<Vec3> line;
        std::vector<Box> stretches;
        Box bounds;
    };
    Shared<Data> data_;
};

} // namespace corbel

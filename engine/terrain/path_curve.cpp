#include "engine/terrain/path_curve.h"

namespace corbel {
namespace {

constexpr std::size_t segmentsAStretch = 16;

Box segmentBox(const std::vector<Vec3>& line, std::size_t start) {
    return {min(line[start], line[start + 1]), max(line[start], line[start + 1])};
}

std::vector<Vec3> splineThrough(const std::vector<Vec3>& points) {
    constexpr double segmentLength = 1.5;
    constexpr int maxSegmentsASpan = 16;
    const auto headingOf = [&](std::size_t span) { return directionOr(points[span + 1] - points[span], Vec3(0)); };
    const auto tangentAt = [&](std::size_t point) {
        return (headingOf(std::max<std::size_t>(point, 1) - 1) + headingOf(std::min(point, points.size() - 2))) / 2.0;
    };
    std::vector<Vec3> line;
    for (std::size_t span = 0; span + 1 < points.size(); ++span) {
        const double chord = distance(points[span], points[span + 1]);
        const int segments = std::min(maxSegmentsASpan, 1 + floorToInt(chord / segmentLength));
        for (int segment = 0; segment < segments; ++segment) {
            const double t = static_cast<double>(segment) / segments;
            const Vec3 bend = (tangentAt(span) * (1 - t) - tangentAt(span + 1) * t) * (t * (1 - t) * chord);
            line.push_back(mix(points[span], points[span + 1], t * t * (3 - 2 * t)) + bend);
        }
    }
    line.push_back(points.back());
    return line;
}

} // namespace

PathCurve::PathCurve(std::vector<Vec3> points) {
    Data& data = data_.edit();
    data.line = splineThrough(points);
    data.points = std::move(points);
    for (std::size_t start = 0; start + 1 < data.line.size(); ++start) {
        data.stretches.resize(start / segmentsAStretch + 1);
        data.stretches.back().include(segmentBox(data.line, start));
        data.bounds.include(data.stretches.back());
    }
}

std::vector<std::uint32_t> PathCurve::segmentsIn(Box box) const {
    box.min.y = bounds().min.y;
    box.max.y = bounds().max.y;
    std::vector<std::uint32_t> found;
    for (std::size_t stretch = 0; stretch < stretches().size(); ++stretch) {
        if (!stretches()[stretch].overlaps(box)) {
            continue;
        }
        const std::size_t end = std::min((stretch + 1) * segmentsAStretch, line().size() - 1);
        for (std::size_t start = stretch * segmentsAStretch; start < end; ++start) {
            if (segmentBox(line(), start).overlaps(box)) {
                found.push_back(start);
            }
        }
    }
    return found;
}

PathCurve::Nearest PathCurve::nearestAmong(std::span<const std::uint32_t> segments, const Vec3& point) const {
    constexpr Vec3 level{1, 0, 1};
    Nearest nearest;
    for (const std::uint32_t start : segments) {
        const Vec3& from = line()[start];
        const Vec3 along = line()[start + 1] - from;
        const double share =
            std::clamp(dot((point - from) * level, along) / (lengthSquared(along * level) + 1e-12), 0.0, 1.0);
        const Vec3 foot = from + along * share;
        if (const double away = length((point - foot) * level); away < nearest.distance) {
            nearest = {away, foot.y};
        }
    }
    return nearest;
}

} // namespace corbel

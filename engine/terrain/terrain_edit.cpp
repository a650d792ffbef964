#include "engine/terrain/terrain_edit.h"

#include <bit>

namespace corbel {
namespace {

/// Samples this far outside a brush still get its distance, which keeps normals true at its surface.
constexpr double brushMargin = 3;

/// The width of the ring in which flattened ground meets the old.
double blendWidth(const TerrainEdit& edit) {
    const Vec3 half = edit.halfExtent();
    return std::max(2.0, 0.5 * std::max(half.x, half.z));
}

/// The distance to the brush's surface, negative inside.
double brushDistance(const TerrainEdit& edit, const Vec3& offset) {
    if (!edit.box) {
        return length(offset) - edit.radius;
    }
    const Vec3 beyond = abs(offset) - edit.halfExtent();
    return length(max(beyond, 0.0)) + std::min(0.0, beyond[largestAxis(beyond)]);
}

/// A 3 x 3 x 3 box filter, blended in toward the brush's rim. Returns whether any sample changed.
bool smoothWithin(const TerrainEdit& edit, const IntBox& samples, SampleGrid& grid) {
    if (samples.empty()) {
        return false;
    }
    // The filter reads the samples as they were, so it keeps the layers below, at and above the one that it writes.
    const Int3 padded = samples.size() + 2;
    std::array<std::vector<double>, 3> layers;
    const auto readLayer = [&](int y) {
        std::ranges::rotate(layers, layers.begin() + 1);
        layers[2].clear();
        for (int z = samples.min.z - 1; z <= samples.max.z; ++z) {
            const float* row = &grid.at({samples.min.x - 1, y, z});
            layers[2].insert(layers[2].end(), row, row + padded.x);
        }
    };
    readLayer(samples.min.y - 1);
    readLayer(samples.min.y);

    const int width = samples.size().x;
    const double fadeWidth = std::max(1.0, edit.falloff * edit.halfWidth());
    std::vector<double> sums;
    std::vector<double> shares(width);
    std::uint32_t changedBits = 0;
    IntBox{samples.min, {samples.min.x + 1, samples.max.y, samples.max.z}}.forEach([&](const Int3& start) {
        if (start.z == samples.min.z) {
            readLayer(start.y + 1);
        }
        // A row's sums grow side by side, but each in the order that saved levels depend on.
        sums.assign(width, 0);
        for (const std::vector<double>& layer : layers) {
            const double* near = &layer[(start.z - samples.min.z) * padded.x];
            const double* middle = near + padded.x;
            const double* far = middle + padded.x;
            for (int x = 0; x < width; ++x) {
                sums[x] = sums[x] + near[x] + near[x + 1] + near[x + 2] + middle[x] + middle[x + 1] + middle[x + 2] +
                          far[x] + far[x + 1] + far[x + 2];
            }
        }
        const Int3 first = grid.positionOf(start);
        for (int x = 0; x < width; ++x) {
            shares[x] =
                edit.strength *
                glm::smoothstep(0.0, fadeWidth, -brushDistance(edit, Vec3(first.x + x, first.y, first.z) - edit.at));
        }
        float* row = &grid.at(start);
        for (int x = 0; x < width; ++x) {
            const auto smoothed = static_cast<float>(glm::mix<double>(row[x], sums[x] / 27, shares[x]));
            changedBits |= std::bit_cast<std::uint32_t>(smoothed) ^ std::bit_cast<std::uint32_t>(row[x]);
            row[x] = smoothed;
        }
    });
    return changedBits != 0;
}

/// The share of the old ground that grading keeps at this distance from the brush's rim.
double keptByGrading(const TerrainEdit& edit, double distance) {
    const double kept = glm::smoothstep(-edit.falloff * edit.halfWidth(), blendWidth(edit), distance);
    return edit.strength == 1 ? kept : 1 - edit.strength * (1 - kept);
}

void gradeAlongPath(const TerrainEdit& edit, const IntBox& samples, SampleGrid& grid) {
    const double reach = edit.radius + blendWidth(edit);
    const std::vector<std::uint32_t> segments = edit.path.segmentsIn(grid.bounds().grown(reach));
    IntBox{samples.min, {samples.max.x, samples.min.y + 1, samples.max.z}}.forEach([&](Int3 sample) {
        const auto [distance, height] = edit.path.nearestAmong(segments, grid.positionOf(sample));
        const double kept = keptByGrading(edit, std::min(distance, reach) - edit.radius);
        for (; distance < reach && sample.y < samples.max.y; ++sample.y) {
            grid.at(sample) =
                static_cast<float>(glm::mix<double>(height - grid.positionOf(sample).y, grid.at(sample), kept));
        }
    });
}

/// Digs or builds at one sample.
float sculpted(const TerrainEdit& edit, float density, double distance) {
    const auto narrow = static_cast<float>(distance);
    const float goal = edit.op == EditOp::Dig ? std::min(density, narrow) : std::max(density, -narrow);
    if (!edit.isSoft()) {
        return goal;
    }
    const double fade = edit.falloff > 0 ? glm::smoothstep(0.0, edit.falloff * edit.halfWidth(), -distance) : 1;
    return static_cast<float>(glm::mix<double>(density, goal, edit.strength * fade));
}

} // namespace

double TerrainEdit::distanceTo(const Vec3& point) const {
    return brushDistance(*this, point - at);
}

Box TerrainEdit::reach() const {
    const Box bounds = op == EditOp::Path ? path.bounds().grown(radius) : Box::around(at, halfExtent());
    if (grades()) {
        return columnThrough(bounds.grown(blendWidth(*this)));
    }
    return bounds.grown(op == EditOp::Dig || op == EditOp::Build ? brushMargin : 0);
}

std::vector<Box> TerrainEdit::reaches() const {
    if (op != EditOp::Path) {
        return {reach()};
    }
    std::vector<Box> boxes = path.stretches();
    for (Box& stretch : boxes) {
        stretch = columnThrough(stretch.grown(radius + blendWidth(*this)));
    }
    return boxes;
}

bool TerrainEdit::applyTo(SampleGrid& grid, const Box& within) const {
    const IntBox samples = grid.samplesIn(reach()).clipped(grid.samplesIn(within));
    if (op == EditOp::Paint) {
        return false;
    }
    if (op == EditOp::Path) {
        gradeAlongPath(*this, samples, grid);
        return true;
    }
    if (op == EditOp::Smooth) {
        return grid.stride == 1 && smoothWithin(*this, samples.clipped(grid.samples().grown(-1)), grid);
    }
    samples.forEach([&](const Int3& sample) {
        const Vec3 offset = Vec3(grid.positionOf(sample)) - at;
        float& density = grid.at(sample);
        if (op == EditOp::Flatten) {
            const double kept = keptByGrading(*this, brushDistance(*this, {offset.x, 0, offset.z}));
            density = static_cast<float>(glm::mix<double>(-offset.y, density, kept));
            return;
        }
        density = sculpted(*this, density, brushDistance(*this, offset));
    });
    return true;
}

} // namespace corbel

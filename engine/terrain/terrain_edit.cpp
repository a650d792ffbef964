#include "engine/terrain/terrain_edit.h"

namespace corbel {
namespace {

/// Samples this far outside a brush still get its distance, which keeps normals true at its surface.
constexpr double brushMargin = 3;

Vec3 halfExtent(const TerrainEdit& edit) {
    return edit.box ? *edit.box * 0.5 : Vec3(edit.radius);
}

/// The width of the ring in which flattened ground meets the old.
double blendWidth(const TerrainEdit& edit) {
    const Vec3 half = halfExtent(edit);
    return std::max(2.0, 0.5 * std::max(half.x, half.z));
}

/// The distance to the brush's surface, negative inside.
double brushDistance(const TerrainEdit& edit, const Vec3& offset) {
    if (!edit.box) {
        return length(offset) - edit.radius;
    }
    const Vec3 beyond = abs(offset) - halfExtent(edit);
    return length(max(beyond, 0.0)) + std::min(0.0, beyond[largestAxis(beyond)]);
}

void smoothWithin(const TerrainEdit& edit, SampleGrid& grid) {
    const IntBox samples = grid.samplesIn(edit.reach()).clipped(grid.samples().grown(-1));
    if (samples.empty()) {
        return;
    }
    const int width = samples.size().x;
    SampleGrid before(Int3(0), samples.size() + 2);
    IntBox{Int3(0), {1, before.size.y, before.size.z}}.forEach(
        [&](const Int3& row) { std::copy_n(&grid.at(row + samples.min - 1), before.size.x, &before.at(row)); });
    std::vector<double> sums;
    IntBox{Int3(0), {1, samples.size().y, samples.size().z}}.forEach([&](const Int3& row) {
        // A row's sums grow side by side, but each in the order that saved levels depend on.
        sums.assign(width, 0);
        IntBox{row, row + Int3(1, 3, 3)}.forEach([&](const Int3& neighbours) {
            const float* from = &before.at(neighbours);
            for (int x = 0; x < width; ++x) {
                sums[x] = sums[x] + from[x] + from[x + 1] + from[x + 2];
            }
        });
        for (int x = 0; x < width; ++x) {
            const Int3 sample = samples.min + row + axisStep(0, x);
            const double share =
                glm::smoothstep(0.0, 1.0, -brushDistance(edit, Vec3(grid.positionOf(sample)) - edit.at));
            grid.at(sample) = static_cast<float>(glm::mix<double>(grid.at(sample), sums[x] / 27, share));
        }
    });
}

} // namespace

Box TerrainEdit::reach() const {
    Box bounds = Box::around(at, halfExtent(*this));
    if (op != EditOp::Flatten) {
        return bounds.grown(op == EditOp::Smooth ? 0 : brushMargin);
    }
    bounds = bounds.grown(blendWidth(*this));
    bounds.min.y = limits::worldBottom - limits::radius;
    bounds.max.y = limits::worldTop + limits::radius;
    return bounds;
}

void TerrainEdit::applyTo(SampleGrid& grid) const {
    if (op == EditOp::Smooth) {
        if (grid.stride == 1) {
            smoothWithin(*this, grid);
        }
        return;
    }
    grid.samplesIn(reach()).forEach([&](const Int3& sample) {
        const Vec3 offset = Vec3(grid.positionOf(sample)) - at;
        float& density = grid.at(sample);
        if (op == EditOp::Flatten) {
            const double kept = glm::smoothstep(0.0, blendWidth(*this), brushDistance(*this, {offset.x, 0, offset.z}));
            density = static_cast<float>(glm::mix<double>(-offset.y, density, kept));
            return;
        }
        const auto distance = static_cast<float>(brushDistance(*this, offset));
        density = op == EditOp::Dig ? std::min(density, distance) : std::max(density, -distance);
    });
}

} // namespace corbel

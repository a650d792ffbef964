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
    SampleGrid before(Int3(0), samples.size() + 2);
    before.samples().forEach([&](const Int3& sample) { before.at(sample) = grid.at(sample + samples.min - 1); });
    samples.forEach([&](const Int3& sample) {
        const Int3 local = sample - samples.min;
        double sum = 0;
        IntBox{local, local + 3}.forEach([&](const Int3& neighbour) { sum += before.at(neighbour); });
        const double share = glm::smoothstep(0.0, 1.0, -brushDistance(edit, Vec3(grid.positionOf(sample)) - edit.at));
        grid.at(sample) = static_cast<float>(glm::mix<double>(grid.at(sample), sum / 27, share));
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

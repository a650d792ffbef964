#pragma once

#include "engine/math/box.h"

#include <vector>

namespace corbel {

/// Corner `index` of a cell lies one step along x, y and z for its bits 0, 1 and 2.
inline Int3 cellCorner(int index) {
    return {index & 1, index >> 1 & 1, index >> 2};
}

/// Densities at a box of points `stride` metres apart, positive inside the ground.
struct SampleGrid {
    Int3 origin; ///< of the first sample, in metres
    Int3 size;
    int stride;
    std::vector<float> density;

    SampleGrid(const Int3& first, const Int3& count, int spacing = 1)
        : origin(first), size(count), stride(spacing), density(static_cast<std::size_t>(count.x) * count.y * count.z) {}

    [[nodiscard]] int indexOf(const Int3& sample) const { return sample.x + size.x * (sample.z + size.z * sample.y); }
    [[nodiscard]] float at(const Int3& sample) const { return density[indexOf(sample)]; }
    float& at(const Int3& sample) { return density[indexOf(sample)]; }
    [[nodiscard]] Int3 positionOf(const Int3& sample) const { return origin + sample * stride; }
    [[nodiscard]] IntBox samples() const { return {Int3(0), size}; }
    [[nodiscard]] Box bounds() const { return {Vec3(origin), Vec3(positionOf(size - 1))}; }

    [[nodiscard]] IntBox samplesIn(const Box& box) const {
        const Box local = box.moved(-Vec3(origin));
        const double spacing = stride;
        return IntBox{-floorToInt(-local.min / spacing), floorToInt(local.max / spacing) + 1}.clipped(samples());
    }
};

} // namespace corbel

#pragma once

#include "engine/terrain/generator.h"

namespace corbel {

/// A level meadow at y = 0 around the origin, rolling hills, and mountains with overhangs; caves run under both.
class HillsGenerator final : public Generator {
public:
    static constexpr float meadowRadius = 40;

    explicit HillsGenerator(std::int64_t seed);
    [[nodiscard]] GroundColumn column(int x, int z) const override;
    void fill(SampleGrid& grid) const override;

private:
    /// The `layer`th of the unrelated noises over the map, with a wavelength of about 2^shift / 15 m.
    [[nodiscard]] float mapNoise(int x, int z, int shift, int layer) const;
    [[nodiscard]] float mountainShape(int x, int z) const;
    [[nodiscard]] float density(const Int3& at, const GroundColumn& ground, bool withCaves) const;

    std::array<std::uint32_t, 16> seeds_{};
};

} // namespace corbel

#pragma once

#include "engine/terrain/generator.h"

namespace corbel::test {

/// The `hills` generator, one sample at a time in plain C++: the reference that the vector code must match bit for bit.
class ScalarHills final : public Generator {
public:
    explicit ScalarHills(std::int64_t seed);
    [[nodiscard]] GroundColumn column(int x, int z) const override;
    void fill(SampleGrid& grid) const override;

private:
    /// The `layer`th of the unrelated noises over the map, with a wavelength of about 2^shift / 15 m.
    [[nodiscard]] float mapNoise(int x, int z, int shift, int layer) const;
    [[nodiscard]] float mountainShape(int x, int z) const;
    [[nodiscard]] float density(const Int3& at, const GroundColumn& ground, bool withCaves) const;

    std::array<std::uint32_t, 16> seeds_{};
};

} // namespace corbel::test

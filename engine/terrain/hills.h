#pragma once

#include "engine/terrain/generator.h"

namespace corbel {

/// A level meadow at y = 0 around the origin, rolling hills, and mountains with overhangs; caves run under both.
class HillsGenerator final : public Generator {
public:
    /// One for each of the unrelated noises.
    using Seeds = std::array<std::uint32_t, 16>;

    explicit HillsGenerator(std::int64_t seed);
    [[nodiscard]] GroundColumn column(int x, int z) const override;
    void columns(const MapPatch& patch, GroundColumn* out) const override;
    void fill(SampleGrid& grid) const override;

private:
    Seeds seeds_{};
};

} // namespace corbel

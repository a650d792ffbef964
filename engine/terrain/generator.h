#pragma once

#include "engine/terrain/sample_grid.h"

#include <array>
#include <memory>
#include <string>
#include <string_view>

namespace corbel {

/// The ground's outline at one place on the map.
struct GroundColumn {
    float height = 0;
    float relief = 0;    ///< how far overhangs can move the surface from `height`
    float caveDepth = 0; ///< how far below that caves can reach
};

/// A rectangle of places on the map, row by row from its north-west corner.
struct MapPatch {
    int x = 0;
    int z = 0;
    int width = 1;
    int depth = 1;
    int stride = 1;

    static MapPatch under(const SampleGrid& grid) {
        return {grid.origin.x, grid.origin.z, grid.size.x, grid.size.z, grid.stride};
    }
    [[nodiscard]] int count() const { return width * depth; }
    [[nodiscard]] std::pair<int, int> placeOf(int index) const {
        return {x + index % width * stride, z + index / width * stride};
    }
};

/// Makes the ground before any edit. A level stores only its name, so what it makes must never change.
class Generator {
public:
    virtual ~Generator() = default;
    [[nodiscard]] virtual GroundColumn column(int x, int z) const = 0;
    /// Writes a column for each place of the patch.
    virtual void columns(const MapPatch& patch, GroundColumn* out) const;
    /// Fills the grid. By default the density is the depth below each column's height.
    virtual void fill(SampleGrid& grid) const;
};

struct Heightmap {
    int width = 0;
    int depth = 0;
    std::vector<std::uint16_t> pixels; ///< row by row
};

enum class GeneratorKind : std::uint8_t { Flat, Hills, Heightmap };
constexpr std::array<std::string_view, 3> generatorNames{"flat", "hills", "heightmap"};

struct GeneratorSettings {
    GeneratorKind kind = GeneratorKind::Flat;
    std::int64_t seed = 0;

    std::string file; ///< of the heightmap, as an absolute path; or a bare name, to write it under beside the level
    std::shared_ptr<const Heightmap> heightmap;
    double spacing = 1;
    std::array<double, 2> heights{0, 100};

    bool operator==(const GeneratorSettings&) const = default;
};

} // namespace corbel

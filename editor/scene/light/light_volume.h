#pragma once

#include "engine/light/roof_map.h"
#include "engine/light/sky_light.h"

namespace corbel {

/// The light of the sky and of lamps in 128 x 64 x 128 m, in tiles that copies share. A tile's slot goes by its place
/// modulo the volume's size, as in the texture that shows it, so moving the volume replaces only the tiles that enter
/// it.
struct LightVolume {
    static constexpr int tileShift = 5;
    static constexpr int tileSide = 1 << tileShift;
    static constexpr Int3 extent{8, 4, 8}; ///< in tiles
    /// In grid order.
    using Tile = std::array<SkyTexel, std::size_t{tileSide} * tileSide * tileSide>;
    using WallTile = std::array<CellWalls, std::tuple_size_v<Tile>>;

    /// Red, green, blue and a spare, each the square root of its share of `brightestLamp`.
    using LampTile = std::array<std::array<std::uint8_t, 4>, std::tuple_size_v<Tile>>;
    static constexpr float brightestLamp = 4;
    static constexpr std::size_t tileCount = std::size_t{extent.x} * extent.y * extent.z;

    IntBox keys;
    std::array<std::shared_ptr<const Tile>, tileCount> tiles;
    std::array<std::shared_ptr<const LampTile>, tileCount> lampTiles; ///< null where no lamp reaches
    std::array<std::shared_ptr<const WallTile>, tileCount> wallTiles; ///< null where there are none
    RoofMap roofs;                                                    ///< for all that lies beyond

    [[nodiscard]] bool hasLamps() const {
        return std::ranges::any_of(lampTiles, [](const auto& tile) { return tile != nullptr; });
    }

    [[nodiscard]] bool hasWalls() const {
        return std::ranges::any_of(wallTiles, [](const auto& tile) { return tile != nullptr; });
    }

    static Int3 wrapped(const Int3& key) { return key & (extent - 1); }
    static int slotOf(const Int3& key) {
        const Int3 at = wrapped(key);
        return (at.y * extent.z + at.z) * extent.x + at.x;
    }
    static int indexInTile(const Cell& cell) {
        const Int3 at = cell & (tileSide - 1);
        return (at.y * tileSide + at.z) * tileSide + at.x;
    }

    [[nodiscard]] IntBox cells() const { return {keys.min * tileSide, keys.max * tileSide}; }
    [[nodiscard]] const SkyTexel& texelAt(const Cell& cell) const {
        return (*tiles[slotOf(cell >> tileShift)])[indexInTile(cell)];
    }
    [[nodiscard]] std::uint8_t at(const Cell& cell) const { return texelAt(cell).level; }
};

} // namespace corbel
